import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Exit;
import org.slf4j.LoggerFactory;

/**
 * Runs Kafka's tools, one after another, in one JVM. A JVM for each would take most of the test's time.
 * The script "tool" writes a class and its arguments to the pipe "request", and waits on the pipe "status".
 */
public class Toolbox {
    /** Tools move between these packages from release to release. The last is for a class that is named in full. */
    static final List<String> PACKAGES = List.of(
        "org.apache.kafka.tools.", "org.apache.kafka.tools.consumer.", "org.apache.kafka.tools.consumer.group.",
        "org.apache.kafka.tools.reassign.", "org.apache.kafka.tools.streams.", "org.apache.kafka.shell.",
        "kafka.admin.", "kafka.tools.", "");

    static final ByteArrayOutputStream OUT = new ByteArrayOutputStream();
    static final ByteArrayOutputStream ERR = new ByteArrayOutputStream();
    static Path box;
    static Integer status;

    public static void main(String[] args) throws IOException {
        box = Path.of(args[0]);
        // The log keeps the real standard output, so that it stays out of what the tools print.
        LoggerFactory.getLogger(Toolbox.class).info("Ready");
        System.setOut(new PrintStream(OUT, true));
        System.setErr(new PrintStream(ERR, true));
        Exit.setExitProcedure(Toolbox::exit);
        Exit.setHaltProcedure(Toolbox::exit);
        Runtime.getRuntime().addShutdownHook(new Thread(Toolbox::answerLast));
        while (true) {
            String[] request = Files.readString(box.resolve("request")).split("\0", -1);
            OUT.reset();
            ERR.reset();
            status = null;
            try {
                run(request[0], Arrays.copyOfRange(request, 1, request.length - 1));
            } catch (Throwable thrown) {
                if (status == null) {
                    thrown.printStackTrace();
                    status = 1;
                }
            }
            answer(status == null ? 0 : status);
        }
    }

    static void answer(int code) throws IOException {
        Files.write(box.resolve("stdout"), OUT.toByteArray());
        Files.write(box.resolve("stderr"), ERR.toByteArray());
        Files.writeString(box.resolve("status"), Integer.toString(code));
    }

    /** One parser ends the JVM itself over a wrong flag. The file "ended" asks the test for a new one. */
    static void answerLast() {
        try {
            Files.createFile(box.resolve("ended"));
            answer(1);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A tool may catch this error and exit again. The first status counts, as a real exit would not return. */
    static void exit(int code, String message) {
        if (status == null) {
            status = code;
        }
        throw new Error("exit");
    }

    static void run(String name, String[] args) throws Throwable {
        if (name.equals("App")) {
            try {
                App.run(args[0], args[1], Arrays.copyOfRange(args, 2, args.length));
            } catch (Exception failure) {
                LoggerFactory.getLogger(App.class).error("The application has failed", failure);
                throw failure;
            }
            return;
        }
        for (String prefix : PACKAGES) {
            try {
                Class.forName(prefix + name).getMethod("main", String[].class).invoke(null, (Object) args);
                return;
            } catch (ClassNotFoundException | NoSuchMethodException elsewhere) {
                continue;
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        }
        System.err.println("This release has no " + name);
        status = 127;
    }
}

/** The customer's application. It prints a record as "OFFSET VALUE". */
class App {
    static final TopicPartition ORDERS = new TopicPartition("orders", 0);
    static final Duration POLL = Duration.ofMillis(100);
    static KafkaConsumer<String, String> member;

    static void run(String bootstrap, String verb, String[] args) throws Exception {
        Map<String, Object> settings = new HashMap<>(Map.of("bootstrap.servers", bootstrap));
        switch (verb) {
            case "write" -> write(settings, args[0], Integer.parseInt(args[1]));
            case "flood" -> flood(settings);
            case "read" -> read(settings);
            case "commit" -> commit(settings, Long.parseLong(args[0]));
            case "consume" -> consume(settings, args.length > 0 ? args[0] : "latest");
            case "join" -> join(settings);
            case "leave" -> member.close();
            default -> throw new IllegalArgumentException(verb);
        }
    }

    /** Sends one batch, and prints its records if they were acknowledged. */
    static void write(Map<String, Object> settings, String prefix, int count) throws Exception {
        settings.putAll(Map.of("acks", "all", "linger.ms", 60_000, "delivery.timeout.ms", 240_000));
        var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        try {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                sent.add(producer.send(new ProducerRecord<>(ORDERS.topic(), 0, null, prefix + i)));
            }
            producer.flush();
            for (int i = 0; i < count; i++) {
                System.out.println(sent.get(i).get().offset() + " " + prefix + i);
            }
        } finally {
            producer.close(Duration.ZERO);
        }
    }

    /** Writes one record at a time until one fails, and prints those that were acknowledged. */
    static void flood(Map<String, Object> settings) throws InterruptedException {
        settings.putAll(Map.of("acks", "all", "retries", 0, "linger.ms", 0, "enable.idempotence", false));
        settings.putAll(Map.of("request.timeout.ms", 15_000, "delivery.timeout.ms", 15_000, "max.block.ms", 15_000));
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (int i = 0; ; i++) {
                String value = "flood-" + i + "-".repeat(200);
                long offset = producer.send(new ProducerRecord<>(ORDERS.topic(), 0, null, value)).get().offset();
                System.out.println(offset + " " + value);
            }
        } catch (ExecutionException refused) {
            LoggerFactory.getLogger(App.class).info("The flood has ended: {}", refused.getMessage());
        }
    }

    /** Prints the whole partition. */
    static void read(Map<String, Object> settings) {
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(ORDERS));
            consumer.seekToBeginning(List.of(ORDERS));
            printToEnd(consumer);
        }
    }

    static void commit(Map<String, Object> settings, long offset) {
        try (var consumer = inGroup(settings)) {
            consumer.commitSync(Map.of(ORDERS, new OffsetAndMetadata(offset)));
        }
    }

    /** Prints what the group would read next. It commits nothing. */
    static void consume(Map<String, Object> settings, String resetPolicy) {
        settings.put("auto.offset.reset", resetPolicy);
        try (var consumer = inGroup(settings)) {
            consumer.assign(List.of(ORDERS));
            printToEnd(consumer);
        }
    }

    /** Keeps a member in the group until "leave". */
    static void join(Map<String, Object> settings) {
        member = inGroup(settings);
        member.subscribe(List.of(ORDERS.topic()));
        while (member.assignment().isEmpty()) {
            member.poll(POLL);
        }
    }

    static KafkaConsumer<String, String> inGroup(Map<String, Object> settings) {
        settings.put("group.id", "billing");
        settings.put("enable.auto.commit", false);
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }

    static void printToEnd(KafkaConsumer<String, String> consumer) {
        long end = consumer.endOffsets(List.of(ORDERS)).get(ORDERS);
        while (consumer.position(ORDERS) != end) {
            consumer.poll(POLL).forEach(record -> System.out.println(record.offset() + " " + record.value()));
        }
    }
}
