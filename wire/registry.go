package wire

import (
	"sync"
	"sync/atomic"
)

// registry holds the descriptor of every type in use. Readers take no lock: a
// descriptor is published only after all those it links to are complete.
var registry struct {
	buckets  [512]pointer // each the first of a list of descriptors
	slabs    int32        // how many message types have a slab index
	building *Descriptor  // the list of those not yet published
	sync.Mutex
}

// registered returns the descriptor for a Go type, or nil if there is none yet.
func registered(tab uintptr) *Descriptor {
	return (*Descriptor)(atomic.LoadPointer(&registry.buckets[tab>>5%uintptr(len(registry.buckets))])).find(tab)
}

// find returns the descriptor for a Go type from the list that starts at t, or nil.
func (t *Descriptor) find(tab uintptr) *Descriptor {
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
	registry.building = nil // a panic may have left some
	t := describe(m)
	for built := registry.building; built != nil; {
		t, bucket := built, &registry.buckets[built.tab>>5%uintptr(len(registry.buckets))]
		built, t.next = t.next, (*Descriptor)(*bucket)
		atomic.StorePointer(bucket, pointer(t))
	}
	return t
}

// describe returns the descriptor of m's type, and builds it if need be.
// Within a cycle of types, the fields are not yet complete.
func describe(m Message) *Descriptor {
	tab := splitMessage(m).tab
	t := registered(tab)
	if t == nil {
		t = registry.building.find(tab)
	}
	if t == nil {
		l := newLayout(typeOf(m))
		t = (*Descriptor)(l.t)
		t.tab, t.next, registry.building = tab, registry.building, t
		joinMessage(tab, l.base).Declare(l)
		t.finish()
	}
	return t
}

// newLayout starts a descriptor for the struct that typ points to.
func newLayout(typ *goType) *Layout {
	t := (*Descriptor)(lasting(descriptorSize + fieldSize))
	t.floor = (*FieldDescriptor)(add(pointer(t), descriptorSize))
	t.last = t.floor
	t.require(typ.kind&goKindMask == goPointer && typ.elem.kind&goKindMask == goStruct, "a message must be a pointer to a struct")
	t.element = element{typ.elem.size, builtinElements + int(atomic.AddInt32(&registry.slabs, 1)) - 1, typ.elem}
	return &Layout{t: pointer(t), base: mallocgc(t.size, t.typ, true)}
}
