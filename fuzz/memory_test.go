package fuzz

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

func TestOneArenaServesEveryType(t *testing.T) {
	arena, source := new(wire.Arena), random.New(1)
	for round := range scaled(300) {
		var trials []trial
		var decoded []wire.Message
		for i := range 1 + round%5 {
			typ := typeAt(uint8(round*7 + i*31))
			c, m := trial{t, typ, source.Odd(typ)}, typ.New()
			_ = wire.UnmarshalOptions{Arena: arena}.Unmarshal(source.Mutate(c.data), m) // a fault must leave the arena sound
			err := wire.UnmarshalOptions{Arena: arena}.Unmarshal(c.data, m)
			c.require(err == nil, "refused: %v", err)
			trials, decoded = append(trials, c), append(decoded, m)
		}
		if round%10 == 0 {
			runtime.GC()
		}
		for i, c := range trials {
			want, _ := new(plainReader).canonical(c.typ, c.data)
			c.same("a message in a shared arena", c.canonical(decoded[i]), want)
		}
		arena.Reset()
	}
}

// Corruption shows here as a crash: in the collector, in checkptr, or on following a pointer.
func TestMessageKeptPastReset(t *testing.T) {
	t.Run("read", func(t *testing.T) { keepPastReset(t, false) })
	t.Run("changed", func(t *testing.T) { keepPastReset(t, true) })
}

func keepPastReset(t *testing.T, change bool) {
	source := random.New(2)
	options := wire.UnmarshalOptions{Arena: new(wire.Arena)}
	types := []wire.Message{new(onnx.AttributeProto), new(tf.AttrValue), new(tf.NodeDef), new(tf.SavedObject), new(proto2Kinds), new(proto3Kinds)}
	var stale []wire.Message
	for round := range scaled(600) {
		typ := wire.Describe(types[round%len(types)])
		c, m := trial{t, typ, source.Odd(typ)}, typ.New()
		options.Arena.Reset()
		err := options.Unmarshal(c.data, m)
		c.require(err == nil, "refused: %v", err)
		for _, old := range stale {
			readEveryWay(old)
		}
		if stale = append(stale, m); len(stale) > 2*len(types) {
			stale = stale[1:]
		}
		if change {
			// This writes to memory that is now another message's, or will be.
			_ = wire.UnmarshalOptions{Merge: true}.Unmarshal(source.Odd(wire.Describe(stale[0])), stale[0])
		} else {
			want, _ := new(plainReader).canonical(typ, c.data)
			c.same("a message read beside stale ones", c.canonical(m), want)
		}
		if round%20 == 0 {
			runtime.GC()
		}
	}
}

// readEveryWay follows every pointer in m. Its values may be anything, so errors are in order.
func readEveryWay(m wire.Message) {
	if wire.Size(m) < 0 {
		return // it has become cyclic
	}
	wire.Equal(m, wire.Clone(m))
	_, _ = wire.MarshalOptions{Canonical: true}.Marshal(m)
	_ = pbtext.MarshalOptions{}.MarshalTo(io.Discard, m)
	_ = pbjson.MarshalOptions{DiscardUnknown: true}.MarshalTo(io.Discard, m)
	eachSlice(reflect.ValueOf(m), func(reflect.Value) {})
}

func TestKeepingOneNameDoesNotPinWeights(t *testing.T) {
	formats := map[string]struct {
		write func(wire.Message) ([]byte, error)
		read  func([]byte, wire.Message) error
	}{
		"binary": {wire.Marshal, wire.Unmarshal},
		"text":   {pbtext.Marshal, pbtext.Unmarshal},
		"json":   {pbjson.Marshal, pbjson.Unmarshal},
	}
	liveHeap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the first only moves what pools hold
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const total = 2 << 20
	for name, format := range formats {
		for _, size := range []int{500, 4 << 10, 512 << 10} {
			initializer := field(5, field(8, letters(10)), field(9, letters(size)))
			before := liveHeap()
			kept := func() string {
				graph := trial{t, typeNamed("onnx.GraphProto"), nil}.decode(wire.UnmarshalOptions{}, bytes.Repeat(initializer, total/size))
				encoded, err := format.write(graph)
				var g onnx.GraphProto
				if err := errors.Join(err, format.read(encoded, &g)); err != nil {
					t.Fatal(err)
				}
				return g.Initializer[len(g.Initializer)/2].Name
			}()
			if held := liveHeap() - before; held > 128<<10 {
				t.Errorf("%s, weights of %d bytes: one name holds %d bytes", name, size, held)
			}
			runtime.KeepAlive(kept)
			runtime.KeepAlive(initializer)
		}
	}
}

// Tables are built once in a process, so this test runs itself in new ones.
func TestConcurrentFirstUse(t *testing.T) {
	const inChild = "ATTRWIRE_FIRST_USE"
	if os.Getenv(inChild) == "" {
		for range scaled(10) {
			cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
			cmd.Env = append(os.Environ(), inChild+"=1", "GOMAXPROCS=8")
			if out, err := cmd.CombinedOutput(); cmd.ProcessState == nil {
				t.Skip("cannot start a process here:", err)
			} else if err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
		}
		return
	}
	names := slices.Collect(messages.Names())
	together(func(worker int) {
		for i := range names {
			m := messages.New(names[(i+worker/2*29)%len(names)]) // each start is shared by two
			data := random.New(uint64(i)).Standard(wire.Describe(m))
			err := wire.Unmarshal(data, m)
			_, textErr := pbtext.Marshal(m)
			_, _ = pbjson.Marshal(m)
			if again, _ := wire.Marshal(m); err != nil || textErr != nil || !bytes.Equal(again, data) {
				t.Errorf("%T changes from %x to %x: %v, %v", m, data, again, err, textErr)
			}
		}
	})
}

func TestConcurrentReadsOfOneMessage(t *testing.T) {
	for i, typ := range allTypes() {
		c := trial{t, typ, random.New(uint64(i)).Odd(typ)}
		m := c.decode(wire.UnmarshalOptions{}, c.data)
		want, _ := new(plainReader).canonical(typ, c.data)
		together(func(int) {
			got, _ := wire.MarshalOptions{Canonical: true}.Marshal(m)
			_, err := pbtext.Marshal(m)
			_, _ = pbjson.Marshal(m)
			if err != nil || !bytes.Equal(got, want) || wire.Size(m) < 0 || !wire.Equal(m, wire.Clone(m)) {
				t.Errorf("%s %x is misread: %v", typ.FullName(), c.data, err)
			}
		})
	}
}

func together(work func(worker int)) {
	var workers sync.WaitGroup
	start := make(chan struct{})
	for worker := range 8 {
		workers.Go(func() {
			<-start
			work(worker)
		})
	}
	close(start)
	workers.Wait()
}

func TestCyclicValues(t *testing.T) {
	throughPointer := new(onnx.AttributeProto)
	throughPointer.G = &onnx.GraphProto{Node: []onnx.NodeProto{{Attribute: make([]onnx.AttributeProto, 1)}}}
	throughPointer.G.Node[0].Attribute[0].G = throughPointer.G
	throughMap := new(tf.NameAttrList)
	throughMap.Attr.Set("self", tf.NewAttr(throughMap))
	twice := &tf.FullTypeDef{Args: make([]tf.FullTypeDef, 2)} // a walk that went on after the limit would never end
	twice.Args[0].Args, twice.Args[1].Args = twice.Args, twice.Args

	for _, m := range []wire.Message{throughPointer, throughMap, twice} {
		if size := wire.Size(m); size != -1 {
			t.Errorf("%T: Size is %d", m, size)
		}
		for name, marshal := range map[string]func(wire.Message) ([]byte, error){"binary": wire.Marshal, "text": pbtext.Marshal, "JSON": pbjson.Marshal} {
			if _, err := marshal(m); !errors.Is(err, wire.ErrDepth) {
				t.Errorf("%T as %s gives %v", m, name, err)
			}
		}
		for name, walk := range map[string]func(){
			"Clone":          func() { wire.Clone(m) },
			"Merge":          func() { wire.Merge(wire.Describe(m).New(), m) },
			"Equal":          func() { wire.Equal(m, m) },
			"DiscardUnknown": func() { wire.DiscardUnknown(m) },
		} {
			func() {
				defer func() {
					if err, _ := recover().(error); !errors.Is(err, wire.ErrDepth) {
						t.Errorf("%s of %T panics with %v", name, m, err)
					}
				}()
				walk()
			}()
		}
	}
}
