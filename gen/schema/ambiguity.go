package schema

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// linear returns a pattern that repeats something, if no text matches it in two
// ways. Editors match by backtracking, and would try the product of the ways of
// all repetitions. So otherwise it returns any run of the pattern's characters.
func linear(pattern string) string {
	prog, err := automaton(pattern)
	if err != nil {
		return anything
	}
	if unambiguous(prog) {
		return pattern
	}
	var ranges []rune
	for i := range prog.Inst {
		ranges = append(ranges, consumed(&prog.Inst[i])...)
	}
	return class(ranges) + "*"
}

// automaton compiles a pattern as it is written. Captures keep Go from merging
// alternatives and repetitions, which other engines would try one by one.
func automaton(pattern string) (*syntax.Prog, error) {
	re, err := syntax.Parse(strings.NewReplacer(`\\`, `\\`, `\|`, `\|`, "|", "|()", "(?:", "(").Replace(pattern), syntax.Perl)
	if err != nil {
		return nil, err
	}
	return syntax.Compile(re.Simplify())
}

// consumed returns the ranges of the characters that an instruction takes.
func consumed(inst *syntax.Inst) []rune {
	if len(inst.Rune) != 1 {
		return inst.Rune
	}
	first := inst.Rune[0]
	ranges := []rune{first, first}
	for r := unicode.SimpleFold(first); r != first && syntax.Flags(inst.Arg)&syntax.FoldCase != 0; r = unicode.SimpleFold(r) {
		ranges = append(ranges, r, r)
	}
	return ranges
}

// unambiguous follows every pair of paths that read the same text, and reports
// whether none of them part and meet again. It gives up on a huge automaton.
func unambiguous(prog *syntax.Prog) bool {
	const mostSteps = 1 << 22
	type pair [2]uint32
	start := pair{uint32(prog.Start), uint32(prog.Start)}
	seen, steps := map[pair]bool{start: true}, 0
	for queue := []pair{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		left, leftOnce := reached(prog, from[0])
		right, rightOnce := reached(prog, from[1])
		if steps += len(left) * len(right); !leftOnce || !rightOnce || steps > mostSteps {
			return false
		}
		for _, a := range left {
			for _, b := range right {
				x, y := &prog.Inst[a], &prog.Inst[b]
				together := overlap(consumed(x), consumed(y))
				if a == b && from[0] != from[1] || a != b && together && x.Out == y.Out {
					return false
				}
				if next := (pair{x.Out, y.Out}); together && !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
	}
	return true
}

// reached returns the instructions that can take the next character or end the
// match, and whether there is just one way to each.
func reached(prog *syntax.Prog, from uint32) (found []uint32, once bool) {
	seen := map[uint32]bool{}
	for queue := []uint32{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if seen[at] {
			return nil, false
		}
		seen[at] = true
		switch inst := &prog.Inst[at]; inst.Op {
		case syntax.InstAlt:
			queue = append(queue, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop, syntax.InstEmptyWidth:
			queue = append(queue, inst.Out)
		default:
			found = append(found, at)
		}
	}
	return found, true
}

func overlap(a, b []rune) bool {
	return slices.ContainsFunc(a, func(r rune) bool { return inRanges(b, r) }) || slices.ContainsFunc(b, func(r rune) bool { return inRanges(a, r) })
}
