package dev.tadka.gateway.audit;

import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.Repair;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.GatewaySettings;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Takes records without waiting, and writes them in batches. */
@Component
public class AuditLog {
    private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);
    private static final int MOST_WAITING = 20_000;
    private static final int BATCH = 1000;

    private final JdbcClient jdbc;
    private final MeterRegistry meters;
    private final Duration retention;
    private final BlockingQueue<AuditRecord> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    /** Taken from the queue and not yet stored. It stays here while the database is away. */
    private final List<AuditRecord> batch = new ArrayList<>();

    AuditLog(JdbcClient jdbc, MeterRegistry meters, GatewaySettings settings) {
        this.jdbc = jdbc;
        this.meters = meters;
        this.retention = settings.auditRetention();
        // A counter that begins at 1 shows no rate, so each exists before its first repair.
        Stream.of(Repair.Kind.values()).forEach(kind -> meters.counter("tadka.gateway.repairs", "kind", kind.label()));
    }

    public void add(AuditRecord record) {
        String model = Objects.requireNonNullElse(record.model(), "none");
        meters.timer(
                        "tadka.gateway.answers",
                        "model",
                        model,
                        "outcome",
                        record.outcome().label())
                .record(Duration.ofMillis(record.totalMillis()));
        record.repairs()
                .forEach(repair -> meters.counter(
                                "tadka.gateway.repairs", "kind", repair.kind().label())
                        .increment());
        if (!retention.isZero() && !waiting.offer(record)) {
            meters.counter("tadka.gateway.audit.dropped").increment();
        }
    }

    @Scheduled(fixedDelay = 250)
    @PreDestroy
    synchronized void flush() {
        try {
            while (waiting.drainTo(batch, BATCH - batch.size()) > 0 || !batch.isEmpty()) {
                store();
                batch.clear();
            }
        } catch (DataAccessException e) {
            LOG.warn("Audit records are waiting for the database: {}", e.getMessage());
        }
    }

    @Scheduled(fixedRate = 10, timeUnit = TimeUnit.MINUTES)
    void forgetOld() {
        jdbc.sql("delete from audit where extract(epoch from now() - at) > :seconds")
                .param("seconds", retention.toSeconds())
                .update();
    }

    /** Empty once its record is old or erased. */
    public List<Repair> repairsOf(UUID id) {
        flush();
        return jdbc.sql("select record from audit where id = :id and record <> ''")
                .param("id", id)
                .query((row, _) -> StoredJson.MAPPER
                        .readValue(row.getString("record"), AuditRecord.class)
                        .repairs())
                .optional()
                .orElse(List.of());
    }

    /**
     * Erases one record. An empty row stays in its place until it is old, since another replica may not have written
     * the record yet.
     */
    public void erase(UUID id) {
        jdbc.sql(
                        "insert into audit (id, at, record) values (:id, now(), '') on conflict (id) do update set record = ''")
                .param("id", id)
                .update();
    }

    /** Erases each record of a route whose request holds these words as whole lines: other tries, and follow-ups. */
    public void eraseQuoting(String route, String words) {
        flush();
        // In a record's JSON, a line of a text begins and ends at a quotation mark or at an escaped line break.
        jdbc
                .sql(
                        "select record from audit where strpos(replace(record, :break, '\"'), replace(:words, :break, '\"')) > 0")
                .param("break", "\\n")
                .param("words", StoredJson.MAPPER.writeValueAsString(words))
                .query((row, _) -> StoredJson.MAPPER.readValue(row.getString("record"), AuditRecord.class))
                .list()
                .stream()
                .filter(record -> record.route().equals(route))
                .filter(record -> ("\n" + record.request() + "\n").contains("\n" + words + "\n"))
                .forEach(record -> erase(record.id()));
    }

    private void store() {
        jdbc.sql("""
                insert into audit (id, at, record)
                select id::uuid, at::timestamptz, record from unnest(:ids, :times, :records) as added (id, at, record)
                on conflict do nothing
                """)
                .param("ids", column(record -> record.id().toString()))
                .param("times", column(record -> record.at().toString()))
                .param("records", column(StoredJson.MAPPER::writeValueAsString))
                .update();
    }

    private String[] column(Function<AuditRecord, String> value) {
        return batch.stream().map(value).toArray(String[]::new);
    }
}
