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

// kept holds every descriptor. They live for ever, in memory that the collector
// does not look into, which keeps 6 KiB of Go types out of programs. So they may
// point only to each other and to static data.
var kept []pointer

// declare builds the descriptor of a struct. That is a message, whose pointer tab
// identifies, or an entry of the last field of owner, with that field's options.
func declare(typ *goType, tab uintptr, oneofs Oneofs, owner *Descriptor, options string) *Descriptor {
	draft.states, draft.count = 0, 0
	gather(oneofs, typ, 0, nil, "")
	size := uintptr(1+draft.count) * fieldSize
	t := (*Descriptor)(mallocgc(descriptorSize+size, nil, true))
	kept = append(kept, pointer(t))
	floor := (*FieldDescriptor)(pointer(uintptr(pointer(t)) + descriptorSize))
	copyBytes(pointer(floor), pointer(&draft.fields), int(size))

	var syntax, name, reserved string
	if draft.states == 1 {
		syntax, name = cut(draft.header, ',')
		name, reserved = cut(name, ',')
	}
	next := owner
	if t.proto3 = syntax == "proto3"; owner != nil {
		t.isEntry, t.proto3, name = true, owner.proto3, owner.last.name
		owner.require(draft.count == 2, wrongType)
	} else {
		t.state, next, registry.building = draft.state, registry.building, t
	}
	t.size, t.slab = typ.size, builtinElements+int(atomic.AddInt32(&registry.slabs, 1))-1
	t.count, t.tab = draft.count, tab
	floor.idle, floor.word = 1, t.state // a word that no other goroutine writes
	t.typ, t.floor, t.last, t.next, t.name, t.reserved = typ, floor, floor, next, name, reserved
	t.require(t.isEntry || (t.proto3 || syntax == "proto2") && t.name != "", noState)

	for i := range t.count {
		f := (*FieldDescriptor)(pointer(uintptr(pointer(t.last)) + fieldSize))
		name, own := cut(f.name, ',')
		if t.isEntry { // the key takes the map's first option, and the value the rest
			if own = options; i == 0 {
				own, options = cut(options, ',')
			}
		}
		f.name, f.below, t.last, f.index = name, t.last, f, uint8(i)
		t.readTag(f, own)
		t.addToTables(f)
	}
	return t
}

const noState = `a message must point to a struct with one State, tagged "proto2,name" or "proto3,name"`

// gather adds to the draft, in number order, the fields of a struct that
// lies at base in a message. If oneof is not nil, they are the members of that interface.
// For now a field's bit holds its number, and its name the rest of its tag.
func gather(oneofs Oneofs, typ *goType, base uintptr, oneof *goType, oneofName string) {
	fields := typ.fields()
	for i := range fields {
		field := &fields[i]
		tag, goName, flags := field.tag()
		offset, kind := base, field.typ.kind&goKindMask
		if oneof == nil {
			offset += field.offset
			if tag == "-" || tag == "" && flags&(goExported|goEmbedded) == 0 {
				continue
			}
			if field.typ == typeOf((*State)(nil)).elem {
				draft.states, draft.state, draft.header = draft.states+1, offset, tag
				continue
			}
			if tag == "" && flags&goEmbedded != 0 && kind == goStruct {
				gather(oneofs, field.typ, offset, nil, "")
				continue
			}
			if oneofs != nil && tag != "" && kind == goInterface && len(field.typ.fields()) > 0 {
				if members := typeOf(oneofs.Members(tag)).pointee(); members != nil && len(members.fields()) > 0 {
					gather(oneofs, members, offset, field.typ, tag)
					continue
				}
			}
		}
		if draft.count > maxFields {
			continue
		}
		number, rest := cutNumber(tag)
		if rest == "" {
			number, rest = 0, goName // for the error
		}
		draft.count++
		f := &draft.fields[draft.count]
		for before := f.previous(); before.bit > number; f, before = before, before.previous() {
			copyBytes(pointer(f), pointer(before), int(fieldSize))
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
