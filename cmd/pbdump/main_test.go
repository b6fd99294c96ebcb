package main

import (
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
)

func TestMain(m *testing.M) { e2e.Main(m) }
