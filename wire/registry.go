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
	if v.data == nil {
		return nil, nil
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
	if elements[slabExtra].typ == nil {
		initElements()
	}
	var built *Descriptor
	t := describe(m, &built)
	for built != nil {
		t, head := built, bucket(built.tab)
		built, t.next = t.next, head.Load()
		head.Store(t)
	}
	return t
}

// describe returns the descriptor of m's type, and puts any that it has to make
// on the list built. Within a cycle of types, the fields are not yet complete.
func describe(m Message, built **Descriptor) *Descriptor {
	tab, typ := splitMessage(m).tab, typeOf(m)
	if t := registered(tab); t != nil {
		return t
	}
	for t := *built; t != nil; t = t.next {
		if t.tab == tab {
			return t
		}
	}
	if typ.kind&goKindMask != goPointer || typ.elem.kind&goKindMask != goStruct {
		panic(newError(ErrDeclaration, noOffset, "a message must be a pointer to a struct"))
	}
	l := newLayout(typ.elem, built)
	l.t.tab, l.t.next, *built = tab, *built, l.t
	joinMessage(tab, l.base).Declare(l)
	l.finish()
	return l.t
}

//go:noinline
func newLayout(typ *goType, built **Descriptor) *Layout {
	t := new(Descriptor)
	t.addField() // the floor
	t.element = element{typ.size, builtinElements + int(registry.slabs.Add(1)) - 1, typ}
	return &Layout{t: t, base: t.allocate(1), built: built}
}
