package cli

import (
	"flag"
	"slices"
	"strings"
)

// splitFlag returns the parts of -name, --name or --name=value. The name is
// empty if arg is an operand.
func splitFlag(arg string) (name, value string, hasValue bool) {
	if len(arg) < 2 || arg[0] != '-' {
		return "", "", false
	}
	return strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
}

func spellFlag(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

func takesValue(f *flag.Flag) bool {
	if f == nil {
		return false
	}
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return !ok || !b.IsBoolFlag()
}

// choose returns the command that args ask for, and args without its name. The
// name is the first operand, and so may follow flags. The default command is
// the first in the table.
func choose(commands []Command, args []string) (*Command, []string) {
	for i := range commands {
		if slices.ContainsFunc(args, func(arg string) bool {
			name, _, _ := splitFlag(arg)
			return slices.Contains(commands[i].Flags, name)
		}) {
			return &commands[i], args
		}
	}
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, _, hasValue := splitFlag(args[i])
		if name == "" {
			if c := byName(commands, args[i]); c != nil {
				return c, slices.Delete(slices.Clone(args), i, i+1)
			}
			break
		}
		if !hasValue && slices.ContainsFunc(commands, func(c Command) bool { return takesValue(newContext(&c).flags.Lookup(name)) }) {
			i++
		}
	}
	return &commands[0], args
}

func byName(commands []Command, name string) *Command {
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i > 0 {
		return &commands[i]
	}
	return nil
}

// parse sets the flags in args, wherever they stand, and returns the operands.
// --hex BYTES is one of those.
func (c *Context) parse(args []string) (operands []operand, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			for _, arg := range args {
				operands = append(operands, operand{text: arg})
			}
			break
		}
		name, value, hasValue := splitFlag(arg)
		if name == "" {
			operands = append(operands, operand{text: arg})
			continue
		}
		f := c.flags.Lookup(name)
		if f == nil && len(c.command.Flags) > 0 && arg[1] == 'I' {
			f, value, hasValue = c.flags.Lookup("I"), arg[2:], true // protoc's -Iinclude
		}
		switch {
		case f == nil:
			return nil, Usagef("there is no flag %s", spellFlag(name))
		case hasValue:
		case !takesValue(f):
			value = "true"
		case slices.Contains(args, "--help"):
			continue
		case len(args) == 0:
			return nil, Usagef("%s needs a value", spellFlag(name))
		default:
			value, args = args[0], args[1:]
		}
		if f.Name == hexFlag {
			operands = append(operands, operand{text: value, hex: true})
		} else if err := c.flags.Set(f.Name, value); err != nil {
			return nil, Usagef("%s %s: %v", spellFlag(f.Name), value, err)
		}
	}
	return operands, nil
}
