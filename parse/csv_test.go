package parse

import (
	"strings"
	"testing"
)

func csvCases() []recordCase {
	const quoted = `"` + stockLine + "\n" + exception + "\n" + frame + `"`
	return []recordCase{
		{"Logs Insights", lines("@timestamp,@message,@logStream", "2026-01-31 09:00:00.000,"+quoted+",b1", "2026-01-31 09:00:01.000,"+quoted+",b2"),
			[]entry{failure(2, "b1"), failure(5, "b2")}},
		{"Splunk", lines(`"_raw","_time",host`, quoted+`,"2026-01-31T09:00:00.000+0000",a.example.com`), []entry{failure(2, "a.example.com")}},
		{"Kibana", lines(`"@timestamp","log.level",message`, `"Jan 31, 2026 @ 10:08:30.035",WARN,"Slow ""C:\d"""`), []entry{{2, "", local, Warn, `Slow "C:\d"`, nil}}},
		{"Datadog gives each line of a trace a level", lines("Date,Status,Content", `2026-01-31T09:00:00Z,error,"`+stockLine+`"`, "2026-01-31T09:00:00Z,info,"+exception, "2026-01-31T09:00:00Z,info,"+frame),
			[]entry{failure(2, "")}},
		{"semicolons, CRLF and a byte order mark", "\ufeffTime;Message\r\n;" + quoted + "\r\n", []entry{failure(2, "")}},
		{"tabs", lines("time\tmessage", "\t"+quoted), []entry{failure(2, "")}},
		{"a comma in a column's name", lines(`"Size, bytes";message`, "7;"+quoted), []entry{failure(2, "")}},
		{"Excel's separator line", lines("sep=;", "time;message", ";"+quoted), []entry{failure(3, "")}},
		{"a title above the header", lines("Export of broker logs", "", "time,message", ","+quoted), []entry{failure(4, "")}},
		{"blank and short rows", lines("time,message", "", "total", ","+quoted), []entry{failure(4, "")}},
		{"cut off inside a quote", "time,message\n," + quoted[:len(quoted)-1], []entry{failure(2, "")}},
		{"a sentence with commas is no header", lines("Here are the config, log, and group table", stockLine, exception, frame),
			[]entry{{Line: 1, Message: "Here are the config, log, and group table"}, failure(2, "")}},
		{"a header below a log entry does not hide it", lines(stockLine, exception, frame, "time,message"),
			[]entry{failure(1, ""), {Line: 4, Message: "time,message"}}},
	}
}

func TestCSV(t *testing.T) { runRecordCases(t, csvCases()) }

func TestCSVWithOpenQuoteKeepsEarlierRows(t *testing.T) {
	input := lines("time,message", ",first") + `,"` + strings.Repeat("x\n", maxRecordBytes)
	got, err := readEntries(strings.NewReader(input), Options{MaxLineBytes: 100})
	if len(got) != 1 || err == nil || !strings.Contains(err.Error(), "is a quote left open?") {
		t.Errorf("got %d records and error %v, want 1 and the question about the quote", len(got), err)
	}
}
