package wire_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// otherKinds has the kinds and shapes that neither ONNX nor TensorFlow uses.
type otherKinds struct {
	Sint32    int32                        `wire:"1,sint32,sint32"`
	Flag      bool                         `wire:"2,flag"`
	Fixed32   uint32                       `wire:"3,fixed32,fixed32"`
	Sfixed32s []int32                      `wire:"4,sfixed32s,sfixed32"`
	Sfixed64  int64                        `wire:"5,sfixed64,sfixed64"`
	Sint32s   []int32                      `wire:"6,sint32s,sint32"`
	Sint64s   []int64                      `wire:"7,sint64s,sint64,unpacked"`
	Note      wire.Opt[string]             `wire:"8,note"`
	Types     wire.Map[int32, tf.DataType] `wire:"9,types,sint32,enum"`
	Blobs     wire.Map[bool, []byte]       `wire:"10,blobs"`
	Far       []string                     `wire:"536870911,far"`
	Wire      wire.State                   `wire:"proto3,test.OtherKinds"`
}

func (*otherKinds) IsMessage() {}

func TestOtherKinds(t *testing.T) {
	m := &otherKinds{
		Sint32: -2, Flag: true, Fixed32: 1 << 31, Sfixed32s: []int32{-1}, Sfixed64: -2,
		Sint32s: []int32{-1 << 31, 1}, Sint64s: []int64{-1, 64}, Note: wire.Some(""),
		Types: wire.Map[int32, tf.DataType]{{Key: -1, Value: tf.DTFloat}, {Key: 0}},
		Blobs: wire.Map[bool, []byte]{{Key: false, Value: []byte("a")}, {Key: true}},
		Far:   []string{"x", "y"},
	}
	// From protoc --encode, with the schema that the tags spell out.
	const want = "080310011d000000802204ffffffff29feffffffffffffff3206ffffffff0f02380138800142004a04080110014a040800100052050800120161520408011200faffffff0f0178faffffff0f0179"
	wantBytes(t, m, want)
	var got otherKinds
	must(t, wire.Unmarshal(unhex(want), &got))
	if diff := cmp.Diff(m, wire.Clone(&got)); diff != "" {
		t.Error(diff)
	}
	got.Types[0], got.Types[1], got.Blobs[0], got.Blobs[1] = got.Types[1], got.Types[0], got.Blobs[1], got.Blobs[0]
	if string(canonical(t, &got)) != string(unhex(want)) || !wire.Equal(m, &got) {
		t.Error("map order counts")
	}
	if name := field(t, m, "types").At(0).Descriptor().Enum().FullName; name != "tensorflow.DataType" {
		t.Errorf("the map's values are %s", name)
	}
}

// flags has map entries that hold no pointer, and are not aligned as words.
type flags struct {
	Map  wire.Map[bool, bool] `wire:"1,map"`
	Wire wire.State           `wire:"proto3,test.Flags"`
}

func (*flags) IsMessage() {}

func TestEntriesWithoutPointers(t *testing.T) {
	for _, options := range decodeModes() {
		var m flags
		must(t, options().Unmarshal(unhex("0a0408011001"+"0a0408001001"+"0a0408011000"), &m))
		wantBytes(t, &m, "0a0408011000"+"0a0408001001") // the last value, in the first one's place
		wire.Merge(&m, &m)
		must(t, field(t, &m, "map").RemoveAt(0))
		wantBytes(t, &m, "0a0408001001")
		must(t, options().Unmarshal(unhex("0a00"), &m))
		wantBytes(t, &m, "0a0408001000")
	}
}

type (
	common struct {
		Name string `json:"name,omitempty" wire:"2,name" note:"two words"`
	}
	// assembled has an embedded struct, two oneofs, and fields that are not its business.
	assembled struct {
		Wire   wire.State  `wire:"proto2,test.Assembled,old,older"`
		Level  int32       `wire:"7,level,enum,max=2"`
		First  tf.AttrKind `wire:"first"`
		Second tf.AttrKind `wire:"second"`
		common
		cache common
		Hits  int     `wire:"-" notwire:"9,hits"`
		Sizes []int64 `wire:"1,sizes,packed"`
	}
)

func (*assembled) IsMessage() {}

func (*assembled) Members(oneof string) any {
	if oneof == "first" {
		return (*struct {
			_ tf.AttrInt  `wire:"6,i,sint64"`
			_ tf.AttrBool `wire:"3,b"`
		})(nil)
	}
	return (*struct {
		_ tf.AttrInt `wire:"4,j"`
	})(nil)
}

func TestTagsInAnyOrderAndPlace(t *testing.T) {
	m := &assembled{Level: 2, First: tf.AttrInt(-1), Second: tf.AttrInt(5), common: common{"a"}, Sizes: []int64{1, 2}}
	// From protoc --encode, with the schema that the tags spell out.
	const want = "0a020102120161200530013802"
	var got assembled
	must(t, wire.Unmarshal(unhex(want), &got))
	if diff := cmp.Diff(m, &got, cmp.AllowUnexported(assembled{})); diff != "" {
		t.Error(diff)
	}
	m.cache.Name, m.Hits = "not written", 1
	wantBytes(t, m, want)
	if clone := wire.Clone(m); clone.cache.Name != "" || clone.Hits != 0 {
		t.Error("Clone copies fields that are not the message's")
	}

	d := wire.Describe(m)
	var names []string
	for f := range d.Fields() {
		names = append(names, f.Oneof()+"."+f.Name())
	}
	if got := strings.Join(names, " "); got != ".sizes .name first.b second.j first.i .level" {
		t.Errorf("fields = %s", got)
	}
	if d.FullName() != "test.Assembled" || !d.IsReserved("old") || !d.IsReserved("older") || d.IsReserved("ol") || d.IsReserved("") {
		t.Errorf("%s has the wrong name, or reserves the wrong ones", d.FullName())
	}
	if level := d.ByName("level"); !level.IsClosedEnum() || len(level.Enum().Values) != 0 {
		t.Error("an int32 is not a closed enum without names")
	}
}

// Embedding marker makes a message of any struct, and named adds a State.
type (
	marker struct{}
	named  struct {
		marker
		Wire wire.State `wire:"proto3,test.Wrong"`
	}
	// members is a message whose oneof has the members in the struct M.
	members[M any] struct {
		named
		Value tf.AttrKind `wire:"value"`
	}
	// typed is a message with one field of type T.
	typed[T any] struct {
		named
		A T `wire:"1,a"`
	}
	valueReceiver struct {
		named
		A int64
	}
	notStruct int
)

func (*marker) IsMessage()             {}
func (valueReceiver) IsMessage()       {}
func (*notStruct) IsMessage()          {}
func (*members[M]) Members(string) any { return (*M)(nil) }

func TestWrongDeclarations(t *testing.T) {
	const (
		state, tag, goType, clash = "one State", "a number of its own", "the Go type", "another field"
	)
	for i, c := range []struct {
		want string
		m    wire.Message
	}{
		{state, new(marker)},
		{state, valueReceiver{}},
		{state, new(notStruct)},
		{state, new(struct{ *named })},
		{state, new(struct {
			marker
			Wire wire.State `wire:"proto4,test.Wrong"`
		})},
		{state, new(struct {
			marker
			Wire wire.State `wire:"proto3"`
		})},
		{state, new(struct {
			named
			Again wire.State `wire:"proto3,test.Again"`
		})},
		{"test.Wrong.b: wrong declaration: a message has", new(struct {
			named
			A int64 `wire:"1,a"`
			B int64 `wire:"1,b"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"0,a"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"536870912,a"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"18446744073709551617,a"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"-1,a"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"a"`
		})},
		{tag, new(struct {
			named
			A int64 `wire:"1"`
		})},
		{tag, new(struct {
			named
			Value tf.AttrKind `wire:"value"`
		})},
		{tag, new(members[int])},
		{tag, new(members[struct{}])},
		{tag, new(struct {
			named
			A int64 `wire:"1,a, sint64"`
		})},
		{tag, new(struct {
			named
			_ int64 `wire:"1,a "`
		})},
		{goType, new(struct {
			named
			A []int64 `wire:"1,a,packed=false"`
		})},
		{goType, new(struct {
			named
			A int32 `wire:"1,a,sint32,sfixed32"`
		})},
		{goType, new(struct {
			named
			A int32 `wire:"1,a,enum,max=3,int32"`
		})},
		{tag, new(members[struct{ _ tf.AttrInt }])},
		{"test.Wrong.Forgotten: wrong", new(struct {
			named
			Forgotten int64 `json:"forgotten"`
		})},
		{tag, new(struct {
			named
			*common
		})},
		{clash, new(struct {
			named
			A int64 `wire:"1,a"`
			B int64 `wire:"2,a"`
		})},
		{clash, new(members[struct {
			_ tf.AttrInt `wire:"1,i"`
			_ tf.AttrInt `wire:"2,j"`
		}])},
		{goType, new(struct {
			named
			A int64 `wire:"1,a,packed"`
		})},
		{goType, new(struct {
			named
			A []string `wire:"1,a,packed"`
		})},
		{goType, new(struct {
			named
			A int64 `wire:"1,a,sint32"`
		})},
		{goType, new(struct {
			named
			A int64 `wire:"1,a,bigint"`
		})},
		{goType, new(struct {
			named
			A int32 `wire:"1,a,max=1"`
		})},
		{goType, new(struct {
			named
			A int32 `wire:"1,a,enum,max=x"`
		})},
		{goType, new(struct {
			named
			A []int32 `wire:"1,a,enum,max=1"`
		})},
		{goType, new(struct {
			named
			A wire.Map[int32, int32] `wire:"1,a,int32,enum,max=1"`
		})},
		{goType, new(struct {
			named
			A wire.Map[int32, int32] `wire:"1,a,enum"`
		})},
		{goType, new(struct {
			named
			A wire.Map[string, int64] `wire:"1,a,string,bytes"`
		})},
		{goType, new(struct {
			named
			A wire.Map[string, int64] `wire:"1,a,int64"`
		})},
		{goType, new(typed[int])},
		{goType, new(typed[uint8])},
		{goType, new(typed[any])},
		{goType, new(typed[wire.Message])},
		{goType, new(typed[tf.AttrValue])},
		{goType, new(typed[*int64])},
		{goType, new(typed[*common])},
		{goType, new(typed[*notStruct])},
		{goType, new(typed[**tf.AttrValue])},
		{goType, new(typed[[]*tf.AttrValue])},
		{goType, new(typed[[]common])},
		{goType, new(typed[[][]int64])},
		{goType, new(typed[[1]int64])},
		{goType, new(typed[map[string]int64])},
		{goType, new(typed[wire.Opt[*tf.AttrValue]])},
		{goType, new(typed[wire.Opt[tf.AttrKind]])},
		{goType, new(typed[wire.Opt[wire.Opt[int64]]])},
		{goType, new(typed[[]wire.Opt[int64]])},
		{goType, new(typed[[]wire.Entry[string, int64]])},
		{goType, new(typed[wire.Map[string, *tf.AttrValue]])},
		{goType, new(typed[wire.Map[string, []int64]])},
		{goType, new(typed[wire.Map[string, wire.State]])},
		{goType, new(typed[wire.Map[string, wire.Opt[int64]]])},
		{goType, new(typed[wire.Map[string, tf.AttrKind]])},
		{goType, new(typed[wire.Map[string, wire.Map[string, int64]]])},
		{goType, new(members[struct {
			_ int64 `wire:"1,a"`
		}])},
		{goType, new(members[struct {
			_ tf.AttrInt `wire:"1,a,string"`
		}])},
		{goType, new(members[struct {
			_ *tf.AttrInt `wire:"1,a"`
		}])},
		{goType, new(members[struct {
			_ tf.AttrKind `wire:"1,a"`
		}])},
		{goType, new(members[struct {
			_ tf.TensorProto `wire:"1,a"`
		}])},
		{goType, new(members[struct {
			_ tf.DataType `wire:"1,a,enum,max=1"`
		}])},
	} {
		for range 2 { // a failed attempt must leave nothing behind
			if err := wantPanic(t, wire.ErrDeclaration, func() { wire.Size(c.m) }); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("case %d, %T: panic = %v, want %q in it", i, c.m, err, c.want)
			}
		}
	}
}

// sixtyThree has as many fields as a message may.
type sixtyThree struct {
	named
	_    bool `wire:"1,f1"`
	_    bool `wire:"2,f2"`
	_    bool `wire:"3,f3"`
	_    bool `wire:"4,f4"`
	_    bool `wire:"5,f5"`
	_    bool `wire:"6,f6"`
	_    bool `wire:"7,f7"`
	_    bool `wire:"8,f8"`
	_    bool `wire:"9,f9"`
	_    bool `wire:"10,f10"`
	_    bool `wire:"11,f11"`
	_    bool `wire:"12,f12"`
	_    bool `wire:"13,f13"`
	_    bool `wire:"14,f14"`
	_    bool `wire:"15,f15"`
	_    bool `wire:"16,f16"`
	_    bool `wire:"17,f17"`
	_    bool `wire:"18,f18"`
	_    bool `wire:"19,f19"`
	_    bool `wire:"20,f20"`
	_    bool `wire:"21,f21"`
	_    bool `wire:"22,f22"`
	_    bool `wire:"23,f23"`
	_    bool `wire:"24,f24"`
	_    bool `wire:"25,f25"`
	_    bool `wire:"26,f26"`
	_    bool `wire:"27,f27"`
	_    bool `wire:"28,f28"`
	_    bool `wire:"29,f29"`
	_    bool `wire:"30,f30"`
	_    bool `wire:"31,f31"`
	_    bool `wire:"32,f32"`
	_    bool `wire:"33,f33"`
	_    bool `wire:"34,f34"`
	_    bool `wire:"35,f35"`
	_    bool `wire:"36,f36"`
	_    bool `wire:"37,f37"`
	_    bool `wire:"38,f38"`
	_    bool `wire:"39,f39"`
	_    bool `wire:"40,f40"`
	_    bool `wire:"41,f41"`
	_    bool `wire:"42,f42"`
	_    bool `wire:"43,f43"`
	_    bool `wire:"44,f44"`
	_    bool `wire:"45,f45"`
	_    bool `wire:"46,f46"`
	_    bool `wire:"47,f47"`
	_    bool `wire:"48,f48"`
	_    bool `wire:"49,f49"`
	_    bool `wire:"50,f50"`
	_    bool `wire:"51,f51"`
	_    bool `wire:"52,f52"`
	_    bool `wire:"53,f53"`
	_    bool `wire:"54,f54"`
	_    bool `wire:"55,f55"`
	_    bool `wire:"56,f56"`
	_    bool `wire:"57,f57"`
	_    bool `wire:"58,f58"`
	_    bool `wire:"59,f59"`
	_    bool `wire:"60,f60"`
	_    bool `wire:"61,f61"`
	_    bool `wire:"62,f62"`
	Last bool `wire:"100,last"`
}

func TestFieldLimit(t *testing.T) {
	m := new(sixtyThree)
	must(t, wire.Unmarshal(unhex("0801"+"a00601"), m))
	if wantBytes(t, m, "0801"+"a00601"); !m.Last {
		t.Error("the last field is not read")
	}
	wantPanic(t, wire.ErrDeclaration, func() {
		wire.Size(new(struct {
			sixtyThree
			A bool `wire:"101,a"`
			B bool `wire:"63,b"`
		}))
	})
}

// counted starts with a field that is not the message's.
type counted struct {
	hits int64
	named
	A int64 `wire:"1,a"`
}

// A read of hits would show under -race.
func TestMarshalLeavesOtherFieldsAlone(t *testing.T) {
	m := &counted{A: 1}
	var group sync.WaitGroup
	group.Go(func() { m.hits++ })
	wantBytes(t, m, "0801")
	group.Wait()
}
