package render

import (
	"fmt"
	"regexp"
	"strings"
)

// draft builds GitHub-flavoured Markdown. Its methods take plain text and escape it,
// except for parameters named markup.
type draft struct{ out strings.Builder }

func (d *draft) block(markup string) { d.out.WriteString(markup + "\n\n") }

func (d *draft) heading(level int, text string) {
	d.block(strings.Repeat("#", level) + " " + escape(text))
}

func (d *draft) paragraphs(texts ...string) {
	for _, text := range texts {
		if text != "" {
			d.block(escape(text))
		}
	}
}

func (d *draft) list(marker string, markup []string) {
	if len(markup) > 0 {
		d.block(marker + strings.Join(markup, "\n"+marker))
	}
}

func (d *draft) bullets(texts []string) { d.list("- ", escapeAll(texts)) }

func (d *draft) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	row := func(cells []string) string { return "| " + strings.Join(escapeAll(cells), " | ") + " |" }
	lines := []string{row(header), "|" + strings.Repeat(" --- |", len(header))}
	for _, cells := range rows {
		lines = append(lines, row(cells))
	}
	d.block(strings.Join(lines, "\n"))
}

var (
	// linkLike finds the words that a renderer would turn into a link, a mention or a ticket number.
	// A backslash does not stop all of those, but a code span does. The span leaves out pipes and
	// backslashes, which renderers read differently inside a table.
	linkLike = regexp.MustCompile("(?i)[^\\s|\\\\`]*(?:://|www\\.|@|#\\d)[^\\s|\\\\`]*")
	// inlineSyntax finds what could open markup anywhere in a line. It also takes in whole
	// words with underscores inside, which mean nothing there and can stay readable.
	inlineSyntax = regexp.MustCompile(`[[:alnum:]]+(?:_[[:alnum:]]+)+|[\\*_\[\]<>|~&#$]`)
	// blockSyntax finds what could open a list or a rule at the start of a line.
	blockSyntax = regexp.MustCompile(`^(?:[-+=](?:\D|$)|\d+[.)](?: |$))`)
	lineBreaks  = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")
)

// escape returns Markdown that shows text as it is, on one line.
func escape(text string) string { return guardStart(escapeInline(text)) }

func escapeAll(texts []string) []string {
	var all []string
	for _, text := range texts {
		all = append(all, escape(text))
	}
	return all
}

func escapeInline(text string) string {
	text = lineBreaks.Replace(text)
	var out strings.Builder
	done := 0
	for _, word := range linkLike.FindAllStringIndex(text, -1) {
		out.WriteString(escapeSymbols(text[done:word[0]]) + codeSpan(text[word[0]:word[1]]))
		done = word[1]
	}
	return out.String() + escapeSymbols(text[done:])
}

func escapeSymbols(text string) string {
	text = inlineSyntax.ReplaceAllStringFunc(text, func(match string) string {
		if len(match) > 1 {
			return match
		}
		return `\` + match
	})
	// Some renderers take an escaped backquote for a part of the fence of a code span beside it.
	return strings.ReplaceAll(text, "`", "&#96;")
}

// guardStart keeps markup that begins a line from opening a block.
func guardStart(markup string) string {
	return blockSyntax.ReplaceAllStringFunc(strings.TrimSpace(markup), func(match string) string {
		symbol := strings.IndexAny(match, "-+=.)")
		return match[:symbol] + `\` + match[symbol:]
	})
}

// escapeAdvice is [escape] for text whose commands stand between backquotes.
func escapeAdvice(advice string) string {
	var out strings.Builder
	for _, part := range splitCommands(advice) {
		markup := escapeInline(part.Text)
		if part.Command {
			markup = codeSpan(part.Text)
		}
		if strings.HasPrefix(markup, "`") && strings.HasSuffix(out.String(), "`") {
			out.WriteString(" ") // Two spans that touch would lose their ends.
		}
		out.WriteString(markup)
	}
	return guardStart(out.String())
}

// codeSpan is not for a table cell, where a pipe would still end the cell.
func codeSpan(text string) string {
	text = lineBreaks.Replace(text)
	if text == "" {
		return ""
	}
	if strings.Contains(text, "`") {
		text = " " + text + " "
	}
	fence := fenceFor(text, 1)
	return fence + text + fence
}

// codeBlock fences text, with each line indented so that it can stay inside a list item.
func codeBlock(language, text, indent string) string {
	fence := fenceFor(text, 3)
	block := fmt.Sprintf("%s%s\n%s\n%s", fence, language, strings.ReplaceAll(text, "\r", ""), fence)
	return indent + strings.ReplaceAll(block, "\n", "\n"+indent)
}

// fenceFor returns a run of backquotes that is longer than any in text.
func fenceFor(text string, shortest int) string {
	length, run := shortest, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		length = max(length, run+1)
	}
	return strings.Repeat("`", length)
}
