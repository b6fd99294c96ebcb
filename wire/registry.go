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

func bucket(tab uintptr) *pointer { return &registry.buckets[tab>>5%uintptr(len(registry.buckets))] }

// registered returns the descriptor for a Go type, or nil if there is none yet.
func registered(tab uintptr) *Descriptor {
	return (*Descriptor)(atomic.LoadPointer(bucket(tab))).find(tab)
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
	t := describe(splitMessage(m).tab, typeOf(m))
	for built := registry.building; built != nil; {
		t, head := built, bucket(built.tab)
		built, t.next = t.next, (*Descriptor)(*head)
		atomic.StorePointer(head, pointer(t))
	}
	return t
}

// describe returns the descriptor of a type of Message, and builds it if need be.
// Within a cycle of types, the fields are not yet complete.
func describe(tab uintptr, typ *goType) *Descriptor {
	t := registered(tab)
	if t == nil {
		t = registry.building.find(tab)
	}
	if t != nil {
		return t
	}
	target := typ.pointee()
	if target == nil {
		target = elements[slabExtra].typ // which has no State, so declare refuses it
	}
	oneofs := iface{tab: typ.itab(typeOf((*Oneofs)(nil)).elem)}
	if oneofs.tab != 0 {
		oneofs.data = mallocgc(target.size, target, true)
	}
	return declare(target, tab, *(*Oneofs)(pointer(&oneofs)), nil, "")
}
