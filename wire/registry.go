package wire

import (
	"sync"
	"sync/atomic"
)

// registry holds the descriptor of every type in use. Readers take no lock: a
// descriptor is published only after all those it links to are complete.
var registry struct {
	buckets [512]atomic.Pointer[Descriptor]
	slabs   atomic.Int32 // how many message types have a slab index
	sync.Mutex
}

func bucket(tab uintptr) *atomic.Pointer[Descriptor] {
	return &registry.buckets[tab>>5%uintptr(len(registry.buckets))]
}

func registered(tab uintptr) *Descriptor {
	t := bucket(tab).Load()
	for t != nil && t.tab != tab {
		t = t.next
	}
	return t
}

// resolve returns m's descriptor and address. Both are nil if m is.
func resolve(m Message) (*Descriptor, pointer) {
	v := splitMessage(m)
	if v.data.isNil() {
		return nil, pointer{}
	}
	t := registered(v.tab)
	if t == nil {
		t = register(m)
	}
	return t, v.data
}

func register(m Message) *Descriptor {
	registry.Lock()
	defer registry.Unlock()
	var b builder
	t := b.describe(m)
	for _, built := range b.built {
		head := bucket(built.tab)
		built.next = head.Load()
		head.Store(built)
	}
	return t
}

// builder makes the descriptors of one type and of all those it contains.
type builder struct {
	built []*Descriptor
}

// describe returns the descriptor of m's type. Within a cycle of types, its
// fields are not yet complete.
func (b *builder) describe(m Message) *Descriptor {
	v := splitMessage(m)
	if t := registered(v.tab); t != nil {
		return t
	}
	for _, t := range b.built {
		if t.tab == v.tab {
			return t
		}
	}
	l := b.newLayout(v.data)
	l.t.tab, l.goType = v.tab, splitAny(m).tab
	b.built = append(b.built, l.t)
	m.Declare(l)
	l.finish()
	return l.t
}

func (b *builder) newLayout(base pointer) *Layout {
	t := new(Descriptor)
	t.slab = builtinElements + int(registry.slabs.Add(1)) - 1
	return &Layout{builder: b, t: t, base: base}
}
