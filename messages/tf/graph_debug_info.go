package tf

import "github.com/attrwire/attrwire/wire"

// GraphDebugInfo holds the stack traces at which nodes were made. Its schema is proto2.
type GraphDebugInfo struct {
	Files      []string                                    `wire:"1,files"`
	FramesById wire.Map[uint64, GraphDebugInfoFileLineCol] `wire:"4,frames_by_id,fixed64"`
	TracesById wire.Map[uint64, GraphDebugInfoStackTrace]  `wire:"6,traces_by_id,fixed64"`
	// Traces is the older form, by node name.
	Traces wire.Map[string, GraphDebugInfoStackTrace] `wire:"2,traces"`
	// NameToTraceId maps "node@function" to a key of TracesById.
	NameToTraceId wire.Map[string, uint64] `wire:"5,name_to_trace_id,string,fixed64"`
	Wire          wire.State               `wire:"proto2,tensorflow.GraphDebugInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphDebugInfo) IsMessage() {}

// GraphDebugInfoFileLineCol is one frame of a stack trace.
type GraphDebugInfoFileLineCol struct {
	// FileIndex is a position in [GraphDebugInfo.Files].
	FileIndex wire.Opt[int32] `wire:"1,file_index"`
	Line      wire.Opt[int32] `wire:"2,line"`
	Col       wire.Opt[int32] `wire:"3,col"`
	Func      string          `wire:"4,func"`
	// Code is the text of the line.
	Code string     `wire:"5,code"`
	Wire wire.State `wire:"proto2,tensorflow.GraphDebugInfo.FileLineCol"`
}

// IsMessage implements [wire.Message].
func (*GraphDebugInfoFileLineCol) IsMessage() {}

// GraphDebugInfoStackTrace holds frames, or their keys in [GraphDebugInfo.FramesById].
type GraphDebugInfoStackTrace struct {
	FileLineCols []GraphDebugInfoFileLineCol `wire:"1,file_line_cols"`
	FrameId      []uint64                    `wire:"2,frame_id,fixed64,packed"`
	Wire         wire.State                  `wire:"proto2,tensorflow.GraphDebugInfo.StackTrace"`
}

// IsMessage implements [wire.Message].
func (*GraphDebugInfoStackTrace) IsMessage() {}
