package narrate

import (
	"regexp"
	"strings"
)

var (
	// windowsProgram matches a command that begins with a program that Windows, Java or Kafka brings along.
	windowsProgram = regexp.MustCompile(
		`^(?:[\w-]+\.(?:bat|exe)|java|jcmd|keytool|mvn|curl|docker|kubectl|netstat|nslookup|findstr|dir|type)\b`)
	// filter matches the end of a command that only shortens its output.
	filter = regexp.MustCompile(` \| (?:grep|head|tail)\b.*`)
	// search matches a grep of one file or pattern for a list of plain texts.
	search = regexp.MustCompile(`^grep (?:-[hnE]+ )?'([\w =.|-]+)' ([\w.*{}-]+)$`)

	windowsPrograms = strings.NewReplacer("getent hosts ", "nslookup ", "ls -la ", "dir ", "ls -l ", "dir ", "curl ", "curl.exe ")
)

// forWindows rewrites a command for cmd.exe and PowerShell, as far as they have its like.
func forWindows(command string) string {
	command = toolName.ReplaceAllStringFunc(command, func(tool string) string { return strings.TrimSuffix(tool, ".sh") + ".bat" })
	command = windowsPrograms.Replace(strings.TrimPrefix(command, "date; "))
	command = filter.ReplaceAllString(command, "")
	m := search.FindStringSubmatch(command)
	if m == nil {
		return command
	}
	return `findstr /C:"` + strings.ReplaceAll(m[1], "|", `" /C:"`) + `" ` + m[2]
}

func needsUnix(command string) bool {
	command = forWindows(strings.ReplaceAll(command, "{groups_tool}", consumerGroupsTool))
	return !windowsProgram.MatchString(command) || strings.Contains(command, ";")
}

var (
	windowsWord = regexp.MustCompile(`^[\w.:\\/-]+$`)
	// windowsText leaves out what cmd.exe or PowerShell reads between double quotes, and a backslash before the closing one.
	windowsText = regexp.MustCompile(`^[\pL\w .:\\/@+=,~-]*[\pL\w./]$`)
)

func windowsQuote(value string) string {
	switch {
	case windowsWord.MatchString(value):
		return value
	case windowsText.MatchString(value):
		return `"` + value + `"`
	}
	return ""
}
