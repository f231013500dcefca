package match

import "testing"

func TestTheThrowerIsTheDeepestFrameOutsideTheJDK(t *testing.T) {
	const (
		outer  = "java.lang.RuntimeException: wrapped\n\tat com.example.Outer.run(Outer.java:1)\n"
		cause  = "Caused by: java.lang.NullPointerException\n\tat java.base/java.util.Objects.requireNonNull(Objects.java:9)\n"
		plugIn = "\tat com.example.Sink.put(Sink.java:2)\n"
		kafka  = "\tat org.apache.kafka.connect.data.Struct.get(Struct.java:3)\n"
	)
	for trace, want := range map[string]bool{
		outer + cause + plugIn + kafka: true,
		outer + cause + kafka + plugIn: false,
		outer + cause:                  false,
	} {
		if got := isThrownOutside(&records(t, trace)[0], NewWords("org.apache.kafka.")); got != want {
			t.Errorf("got %v, want %v, for\n%s", got, want, trace)
		}
	}
}
