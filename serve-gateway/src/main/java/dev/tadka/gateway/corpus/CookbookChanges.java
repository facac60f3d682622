package dev.tadka.gateway.corpus;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.household.CookbookChange;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionTemplate;

/** The household's changes to its cookbook, the latest for each recipe. */
@Repository
public class CookbookChanges {
    /** All of them are indexed in the heap. */
    public static final int MOST = 20_000;

    public record Saved(long version, CookbookChange change) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;

    CookbookChanges(JdbcClient jdbc, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    /** Runs the work in a transaction, while nobody else changes the cookbook. */
    public <T> T inTurn(Supplier<T> work) {
        return requireNonNull(transactions.execute(_ -> {
            jdbc.sql("lock table cookbook_changes in share row exclusive mode").update();
            T result = work.get();
            if (jdbc.sql("select count(*) from cookbook_changes")
                            .query(Long.class)
                            .single()
                    > MOST) {
                throw Problems.of(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        String.format(
                                Locale.ROOT,
                                "The cookbook keeps changes to %,d recipes. Make a larger collection a source of the pipeline.",
                                MOST));
            }
            return result;
        }));
    }

    /** Only {@link #inTurn}. Returns the recipe's new version. */
    public long save(CookbookChange change) {
        long version = newestVersion() + 1;
        jdbc.sql("""
                insert into cookbook_changes values (?, ?, ?, ?) on conflict (recipe_id)
                do update set version = excluded.version, removed = excluded.removed, change = excluded.change
                """)
                .params(change.recipe().id(), version, change.removed(), StoredJson.MAPPER.writeValueAsString(change))
                .update();
        return version;
    }

    public Optional<Saved> of(String recipeId) {
        return select("where recipe_id = ?", recipeId).stream().findFirst();
    }

    /** Newest first. */
    public List<Saved> since(long version) {
        return select("where version > ? order by version desc", version);
    }

    /** Newest first. */
    public List<Saved> removed(long offset, int limit) {
        return select("where removed order by version desc offset ? limit ?", offset, limit);
    }

    long newestVersion() {
        return jdbc.sql("select coalesce(max(version), 0) from cookbook_changes")
                .query(Long.class)
                .single();
    }

    private List<Saved> select(String which, Object... parameters) {
        return jdbc.sql("select version, change from cookbook_changes " + which)
                .params(parameters)
                .query((row, _) ->
                        new Saved(row.getLong(1), StoredJson.MAPPER.readValue(row.getString(2), CookbookChange.class)))
                .list();
    }
}
