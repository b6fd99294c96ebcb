package input

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
)

// FromHex returns the bytes that digits spell.
func FromHex(digits string, options Options) (*File, error) {
	f := &File{Name: "--hex", options: options}
	if err := f.decodeHex(digits); err != nil {
		return nil, f.errorf("%w", err)
	}
	return f, nil
}

// decodeHex takes digits as they are pasted from dumps and source code.
func (f *File) decodeHex(digits string) error {
	digits = strings.NewReplacer("\ufeff", "", "0x", "", "0X", "", `\x`, "", " ", "", "\t", "", "\r", "", "\n", "", ",", "", ":", "").Replace(digits)
	data, err := hex.DecodeString(digits)
	if invalid := hex.InvalidByteError(0); errors.As(err, &invalid) {
		return fmt.Errorf("%q is not a hex digit", []byte{byte(invalid)})
	} else if err != nil {
		return errors.New("there is an odd number of hex digits")
	}
	f.Data, f.mapped = data, nil
	if f.options.Format == "" || f.options.Format == Hex {
		f.options.Format = Binary
	}
	return nil
}
