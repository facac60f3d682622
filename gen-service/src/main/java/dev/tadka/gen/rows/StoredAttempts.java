package dev.tadka.gen.rows;

import dev.tadka.contract.json.StoredJson;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionTemplate;

/** The attempts of unfinished datasets, by input key. */
@Repository
public class StoredAttempts {
    private static final int ROWS_A_FETCH = 500;

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;

    StoredAttempts(DataSource database, TransactionTemplate transactions) {
        var streaming = new JdbcTemplate(database);
        streaming.setFetchSize(ROWS_A_FETCH);
        this.jdbc = JdbcClient.create(streaming);
        this.transactions = transactions;
    }

    public void add(String inputKey, List<RowAttempt> attempts) {
        jdbc.sql("""
                INSERT INTO row_attempt (input_key, row_id, attempt, kept, body)
                SELECT :key, * FROM unnest(:ids::text[], :numbers::integer[], :kept::boolean[],  :bodies::text[])
                """)
                .param("key", inputKey)
                .param("ids", attempts.stream().map(RowAttempt::id).toArray(String[]::new))
                .param(
                        "numbers",
                        attempts.stream().mapToInt(RowAttempt::attempt).toArray())
                .param("kept", attempts.stream().map(RowAttempt::kept).toArray(Boolean[]::new))
                .param(
                        "bodies",
                        attempts.stream()
                                .map(StoredJson.MAPPER::writeValueAsString)
                                .toArray(String[]::new))
                .update();
    }

    /** Streams them in an order that mixes the kinds of row, and does not depend on when each was written. */
    public void forEach(String inputKey, Consumer<RowAttempt> action) {
        RowCallbackHandler read = row -> action.accept(StoredJson.MAPPER.readValue(row.getString(1), RowAttempt.class));
        // PostgreSQL's driver fetches in pieces only inside a transaction.
        transactions.executeWithoutResult(
                _ -> jdbc.sql("""
                SELECT body FROM row_attempt WHERE input_key = :key ORDER BY sha256(convert_to(row_id, 'UTF8')), attempt
                """).param("key", inputKey).query(read));
    }

    /** Leaves the rows that were kept, and gives every other one all its attempts again. */
    public void deleteUnkept(String inputKey) {
        jdbc.sql("""
                DELETE FROM row_attempt tried WHERE input_key = :key AND NOT EXISTS (
                    SELECT FROM row_attempt WHERE input_key = :key AND row_id = tried.row_id AND kept)
                """).param("key", inputKey).update();
    }

    public void delete(String inputKey) {
        jdbc.sql("DELETE FROM row_attempt WHERE input_key = :key")
                .param("key", inputKey)
                .update();
    }
}
