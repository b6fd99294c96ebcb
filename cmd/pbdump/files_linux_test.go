package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

// hollowModel writes a model of 20,000 nodes whose weights are a hole in the
// file. They are in the tensors' field of that number, and are zeros of any type.
func hollowModel(t *testing.T, tensors, bytesEach int, field wire.Number) string {
	nodes := make([]onnx.NodeProto, 20000)
	for i := range nodes {
		nodes[i] = onnx.NodeProto{OpType: "Add", Input: []string{fmt.Sprint("w", i)}}
	}
	header := func(b []byte, number wire.Number, length int) []byte {
		return wire.AppendVarint(wire.AppendTag(b, number, wire.BytesType), uint64(length))
	}
	graph, graphSize := encoded(t, &onnx.GraphProto{Node: nodes}), 0
	heads := make([][]byte, tensors)
	for i := range heads {
		head := header(encoded(t, &onnx.TensorProto{Name: fmt.Sprint("w", i), DataType: onnx.DataUint8, Dims: []int64{int64(bytesEach)}}), field, bytesEach)
		heads[i] = append(header(nil, 5, len(head)+bytesEach), head...)
		graphSize += len(heads[i]) + bytesEach
	}
	start := append(header(encoded(t, &onnx.ModelProto{IrVersion: 10}), 7, len(graph)+graphSize), graph...)
	path := e2e.Write(t, "x.pb", start)
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	end := int64(len(start))
	for _, head := range heads {
		if _, err := f.WriteAt(head, end); err != nil {
			t.Fatal(err)
		}
		end += int64(len(head) + bytesEach)
	}
	if err := f.Truncate(end); err != nil {
		t.Fatal(err)
	}
	return path
}

// startBlocked returns once pbdump has begun to print. It cannot finish until
// rest is called, which gives the remainder of both streams.
func startBlocked(t *testing.T, args ...string) (cmd *exec.Cmd, rest func() string) {
	cmd = e2e.Cmd{}.Command(t, args...)
	out, _ := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	io.ReadFull(out, make([]byte, 1))
	return cmd, func() string {
		b, _ := io.ReadAll(out)
		cmd.Wait()
		return string(b)
	}
}

func TestListingLeavesWeightsUnread(t *testing.T) {
	const total, rawData, int32Data = 1500 << 20, 9, 5
	for _, field := range []wire.Number{rawData, int32Data} {
		for _, tensors := range []int{3, 3000} {
			cmd, rest := startBlocked(t, hollowModel(t, tensors, total/tensors, field))
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			_, peak, _ := strings.Cut(string(status), "VmHWM:")
			var kilobytes int
			if _, err := fmt.Sscan(peak, &kilobytes); err != nil || kilobytes > 64000 && !e2e.Race {
				t.Errorf("%d tensors in field %d: %d kB resident (%v)", tensors, field, kilobytes, err)
			}
			if out := rest(); !strings.Contains(out, "weights    1.5 GiB in 3") || !strings.Contains(out, fmt.Sprintf("(w2=uint8[%d])", total/tensors)) {
				t.Errorf("%.1000s", out)
			}
		}
	}
}

func TestShrinkingFileIsAnError(t *testing.T) {
	for _, args := range [][]string{{"convert", "--to=text"}, {"convert", "--to=json"}, {"raw"}} {
		path := hollowModel(t, 4, 1<<20, 9)
		cmd, rest := startBlocked(t, append(args, path)...)
		if err := os.Truncate(path, 100); err != nil {
			t.Fatal(err)
		}
		if out := rest(); cmd.ProcessState.ExitCode() != 2 || !strings.HasSuffix(out, path+": the file shrank while it was being read\n") {
			t.Errorf("%v: %v, ending in %q", args, cmd.ProcessState, out[max(len(out)-300, 0):])
		}
	}
}

func TestOutputKeepsModeAndLink(t *testing.T) {
	target := e2e.Write(t, "target", []byte("i: 7"))
	dir := filepath.Dir(target)
	link, dangling := filepath.Join(dir, "link"), filepath.Join(dir, "dangling")
	for _, err := range []error{os.Chmod(target, 0o660), os.Symlink("target", link), os.Symlink("new", dangling)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	e2e.Run(t, "convert", "--type=AttrValue", "--to=hex", link, "-o", dangling).Want(t, 0)
	e2e.Run(t, "convert", "--type=AttrValue", "--to=hex", link, "-o", link).Want(t, 0)
	for _, name := range []string{"target", "new"} {
		if content, _ := os.ReadFile(filepath.Join(dir, name)); string(content) != "1807\n" {
			t.Errorf("%s holds %q", name, content)
		}
	}
	if info, err := os.Stat(target); err != nil || info.Mode() != 0o660 {
		t.Errorf("the target is now %v, %v", info, err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 4 {
		t.Errorf("the folder holds %v", entries)
	}
	e2e.Run(t, "convert", "--to=text", sampleONNX, "-o", "/dev/full").Want(t, 2, "cannot write /dev/full: no space")
	e2e.Run(t, "convert", "--to=text", sampleONNX, "-o", dir+"/absent/x").Want(t, 2, "cannot write "+dir+"/absent/x: no such")
}

func TestOutputToStdoutByNameAppends(t *testing.T) {
	path := e2e.Write(t, "log", []byte("old\n"))
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	cmd := e2e.Cmd{}.Command(t, "convert", "--type=AttrValue", "--to=text", "--hex", "1807", "-o", "/dev/stdout")
	cmd.Stdout = log
	err = cmd.Run()
	if content, _ := os.ReadFile(path); err != nil || string(content) != "old\ni: 7\n" {
		t.Errorf("%v, and the log holds %q", err, content)
	}
}

func TestInterruptionLeavesTheOldOutput(t *testing.T) {
	out := e2e.Write(t, "out", []byte("old"))
	cmd := e2e.Cmd{}.Command(t, "convert", "--to=text", hollowModel(t, 4, 256<<20, 9), "-o", out)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	files := func() int {
		entries, _ := os.ReadDir(filepath.Dir(out))
		return len(entries)
	}
	for deadline := time.Now().Add(time.Minute); files() < 2 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	cmd.Process.Signal(syscall.SIGTERM)
	err := cmd.Wait()
	if content, _ := os.ReadFile(out); err == nil || string(content) != "old" || files() != 1 {
		t.Errorf("it ended with %v, and left %d files and %.20q", err, files(), content)
	}
}
