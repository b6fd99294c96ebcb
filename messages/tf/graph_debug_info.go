package tf

import "github.com/attrwire/attrwire/wire"

// GraphDebugInfo holds the stack traces at which nodes were made. Its schema is proto2.
type GraphDebugInfo struct {
	Files      []string
	FramesById wire.Map[uint64, GraphDebugInfoFileLineCol]
	TracesById wire.Map[uint64, GraphDebugInfoStackTrace]
	// Traces is the older form, by node name.
	Traces wire.Map[string, GraphDebugInfoStackTrace]
	// NameToTraceId maps "node@function" to a key of TracesById.
	NameToTraceId wire.Map[string, uint64]
	Wire          wire.State
}

// Declare implements [wire.Message].
func (m *GraphDebugInfo) Declare(l *wire.Layout) {
	l.Proto2("tensorflow.GraphDebugInfo", &m.Wire)
	l.Strings(1, "files", &m.Files)
	wire.MessageMap(l, 2, "traces", &m.Traces)
	wire.MapField(l, 4, "frames_by_id", &m.FramesById, wire.Fixed64Kind, wire.MessageKind)
	wire.MapField(l, 5, "name_to_trace_id", &m.NameToTraceId, wire.StringKind, wire.Fixed64Kind)
	wire.MapField(l, 6, "traces_by_id", &m.TracesById, wire.Fixed64Kind, wire.MessageKind)
}

// GraphDebugInfoFileLineCol is one frame of a stack trace.
type GraphDebugInfoFileLineCol struct {
	// FileIndex is a position in [GraphDebugInfo.Files].
	FileIndex wire.Opt[int32]
	Line      wire.Opt[int32]
	Col       wire.Opt[int32]
	Func      string
	// Code is the text of the line.
	Code string
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *GraphDebugInfoFileLineCol) Declare(l *wire.Layout) {
	l.Proto2("tensorflow.GraphDebugInfo.FileLineCol", &m.Wire)
	l.Int32(1, "file_index", wire.Optional(l, &m.FileIndex))
	l.Int32(2, "line", wire.Optional(l, &m.Line))
	l.Int32(3, "col", wire.Optional(l, &m.Col))
	l.String(4, "func", &m.Func)
	l.String(5, "code", &m.Code)
}

// GraphDebugInfoStackTrace holds frames, or their keys in [GraphDebugInfo.FramesById].
type GraphDebugInfoStackTrace struct {
	FileLineCols []GraphDebugInfoFileLineCol
	FrameId      []uint64
	Wire         wire.State
}

// Declare implements [wire.Message].
func (m *GraphDebugInfoStackTrace) Declare(l *wire.Layout) {
	l.Proto2("tensorflow.GraphDebugInfo.StackTrace", &m.Wire)
	wire.Messages(l, 1, "file_line_cols", &m.FileLineCols)
	l.Fixed64s(2, "frame_id", &m.FrameId)
	l.Packed(true)
}
