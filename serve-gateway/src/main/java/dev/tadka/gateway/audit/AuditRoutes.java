package dev.tadka.gateway.audit;

import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/audit")
class AuditRoutes {
    private final JdbcClient jdbc;
    private final AuditLog log;

    AuditRoutes(JdbcClient jdbc, AuditLog log) {
        this.jdbc = jdbc;
        this.log = log;
    }

    /** Newest first. */
    @GetMapping
    Page<AuditRecord> list(@Valid @ParameterObject Paging paging) {
        log.flush();
        List<AuditRecord> records = jdbc.sql(
                        "select record from audit where record <> '' order by at desc limit :size offset :offset")
                .param("size", paging.size())
                .param("offset", paging.offset())
                .query(AuditRoutes::read)
                .list();
        return paging.of(
                records,
                jdbc.sql("select count(*) from audit where record <> ''")
                        .query(Long.class)
                        .single());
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

    private static AuditRecord read(ResultSet row, int number) throws SQLException {
        return StoredJson.MAPPER.readValue(row.getString("record"), AuditRecord.class);
    }
}
