package dev.tadka.gateway.audit;

import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.AuditRecord.Outcome;
import dev.tadka.contract.gateway.AuditSize;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/audit")
class AuditRoutes {
    // Records are text, since PostgreSQL's JSON refuses some of what they hold. Their own quotation marks are escaped,
    // so nobody's words can pass for a member.
    private static final String MATCHING =
            " from audit where record <> '' and strpos(record, :modelId) > 0 and strpos(record, :outcome) > 0";

    private final JdbcClient jdbc;
    private final AuditLog log;

    AuditRoutes(JdbcClient jdbc, AuditLog log) {
        this.jdbc = jdbc;
        this.log = log;
    }

    /** Newest first. */
    @GetMapping
    Page<AuditRecord> list(
            @RequestParam(required = false) @Nullable String modelId,
            @RequestParam(required = false) @Nullable Outcome outcome,
            @Valid @ParameterObject Paging paging) {
        var members = Map.of("modelId", member("modelId", modelId), "outcome", member("outcome", outcome));
        log.flush();
        List<AuditRecord> records = jdbc.sql(
                        "select record" + MATCHING + " order by at desc limit :size offset :offset")
                .params(members)
                .param("size", paging.size())
                .param("offset", paging.offset())
                .query(AuditRoutes::read)
                .list();
        return paging.of(
                records,
                jdbc.sql("select count(*)" + MATCHING)
                        .params(members)
                        .query(Long.class)
                        .single());
    }

    @GetMapping("/size")
    AuditSize auditSize() {
        log.flush();
        return jdbc.sql("""
            select count(*) as records, pg_total_relation_size('audit') as bytes,
                coalesce(extract(epoch from now() - min(at)), 0)::float8 as seconds
            from audit
            """).query(AuditSize.class).single();
    }

    @GetMapping("/{id}")
    AuditRecord show(@PathVariable UUID id) {
        log.flush();
        return jdbc.sql("select record from audit where id = :id and record <> ''")
                .param("id", id)
                .query(AuditRoutes::read)
                .optional()
                .orElseThrow(() -> Problems.notFound("There is no such audit record."));
    }

    /** The member as a record's JSON has it. Without a value it is empty, which every record holds. */
    private static String member(String name, @Nullable Object value) {
        return value == null ? "" : "\"" + name + "\":" + StoredJson.MAPPER.writeValueAsString(value);
    }

    private static AuditRecord read(ResultSet row, int number) throws SQLException {
        return StoredJson.MAPPER.readValue(row.getString("record"), AuditRecord.class);
    }
}
