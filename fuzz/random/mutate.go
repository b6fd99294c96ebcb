package random

import "slices"

// Mutate returns a copy of b with a few small changes. It may still be valid.
func (s *Source) Mutate(b []byte) []byte {
	b = slices.Clone(b)
	for again := true; again && len(b) > 0; again = s.oneIn(3) {
		i := s.rand.IntN(len(b))
		j := min(i+1+s.rand.IntN(8), len(b))
		switch s.rand.IntN(8) {
		case 0:
			b = b[:i]
		case 1:
			b = slices.Delete(b, i, j)
		case 2:
			b = slices.Insert(b, s.rand.IntN(len(b)), slices.Clone(b[i:j])...)
		case 3:
			b[i] = pick[byte](s, 0, 1, 0x7f, 0x80, 0xff)
		case 4:
			b[i] += pick[byte](s, 1, 0xff)
		default:
			b[i] ^= 1 << s.rand.IntN(8)
		}
	}
	return b
}
