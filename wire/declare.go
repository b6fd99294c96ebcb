package wire

import "sync/atomic"

// maxFields leaves the top bit of a field mask free.
const maxFields = 63

// draft is the struct whose tags are being gathered. The registry's lock guards it.
var draft struct {
	states int     // how many fields are a State
	state  uintptr // the offset of the last
	header string  // and its tag
	count  int
	fields [1 + maxFields + 1]FieldDescriptor // a floor, and room to notice one field too many
}

// kept is a list of pairs: a descriptor, and the next pair. Descriptors live for
// ever, in memory that the collector does not look into, which keeps 6 KiB of Go
// types out of programs. So they may point only to each other and to static data.
var kept *[2]pointer

// declare builds the descriptor of a struct: that of the message m, which is
// empty, or that of an entry of the map f in owner, with the options in f's tag.
func declare(typ *goType, m Message, owner *Descriptor, words string) *Descriptor {
	draft.states, draft.header, draft.count = 0, "", 0
	gather(m, typ, 0, nil, "")
	size := uintptr(1+draft.count) * fieldSize
	t := (*Descriptor)(mallocgc(descriptorSize+size, nil, true))
	kept = &[2]pointer{pointer(t), pointer(kept)}
	floor := pointer(uintptr(pointer(t)) + descriptorSize)
	copyBytes(floor, pointer(&draft.fields), int(size))

	syntax, rest := cut(draft.header, ',')
	t.name, t.reserved = cut(rest, ',')
	t.size, t.slab, t.typ = typ.size, builtinElements+int(atomic.AddInt32(&registry.slabs, 1))-1, typ
	t.count, t.state, t.proto3 = draft.count, draft.state, syntax == "proto3"
	t.floor, t.last = (*FieldDescriptor)(floor), (*FieldDescriptor)(floor)
	if t.floor.idle = 1; owner != nil {
		t.isEntry, t.proto3, t.state, t.next, t.name = true, owner.proto3, 0, owner, owner.last.name
		owner.require(t.count == 2, wrongType)
	} else {
		t.require(draft.states == 1 && (t.proto3 || syntax == "proto2") && t.name != "", noState)
		t.tab, t.next, registry.building = splitMessage(m).tab, registry.building, t
	}
	for i := range t.count {
		f := t.field(i)
		f.below, t.last, f.index = t.last, f, uint8(i)
		own := words
		if t.isEntry && i == 0 {
			own, words = cut(words, ',')
		}
		t.readTag(f, own)
		t.addToTables(f)
	}
	return t
}

const noState = `a message must point to a struct with one State, tagged "proto2,name" or "proto3,name"`

// gather adds to the draft, in number order, the tagged fields of a struct that
// lies at base in m. If oneof is not nil, they are the members of that interface.
// For now a field's bit holds its number, and its name the rest of its tag.
func gather(m Message, typ *goType, base uintptr, oneof *goType, oneofName string) {
	for _, field := range typ.fields() {
		tag, embedded := field.tag()
		offset, kind := base, field.typ.kind&goKindMask
		if oneof == nil {
			offset += field.offset
			if tag == "" && embedded && kind == goStruct {
				gather(m, field.typ, offset, nil, "")
			}
			if tag != "" && field.typ == typeOf((*State)(nil)).elem {
				draft.states, draft.state, draft.header = draft.states+1, offset, tag
				continue
			}
			if lister, ok := m.(Oneofs); ok && tag != "" && kind == goInterface && len(field.typ.fields()) > 0 {
				if members := typeOf(lister.Members(tag)).pointee(); members != nil {
					gather(m, members, offset, field.typ, tag)
					continue
				}
			}
		}
		if tag == "" || draft.count > maxFields {
			continue
		}
		number, rest := cutNumber(tag)
		draft.count++
		f := &draft.fields[draft.count]
		for ; f.previous().bit > number; f = f.previous() {
			copyBytes(pointer(f), pointer(f.previous()), int(fieldSize))
		}
		f.bit, f.name, f.offset, f.goType, f.oneof, f.tab = number, rest, offset, field.typ, oneofName, field.typ.itab(oneof)
	}
}

//go:noinline
func (t *Descriptor) require(ok bool, why string) {
	if !ok {
		panic(newError(ErrDeclaration, noOffset, why).within(join(t.name, ".", t.last.name), noIndex))
	}
}
