package dev.tadka.gateway.shelf;

import dev.tadka.contract.http.Page;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.cooking.Dish;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Understood;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Everything that the cook has been handed, with her marks. */
@Repository
public class Dishes {
    private static final Logger LOG = LoggerFactory.getLogger(Dishes.class);
    private static final int FORMAT_VERSION = 1;

    /** @param liked null until she has given a thumb */
    record Marks(
            @NotNull Boolean favourite,
            @Nullable Boolean liked,
            @NotNull @Size(max = 1000) String note) {}

    record Kept(
            String request, List<String> earlier, Understood understood, Dish recipe, Marks marks, Instant createdAt) {}

    /** @param firstRequest the request that began it, if this is a follow-up */
    record Heading(
            UUID id,
            String title,
            String request,
            @Nullable String firstRequest,
            boolean favourite,
            Instant createdAt) {}

    /** @param request her last request, without the earlier ones and her standing rules */
    record Lesson(String request, boolean followsUp, boolean liked, Dish recipe) {}

    /** @param said her last words; where they were not stored, they are the row's request */
    private record Cooked(
            int formatVersion, @Nullable String said, List<String> earlier, Understood understood, Dish recipe) {}

    private final JdbcClient jdbc;

    Dishes(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * A recipe that cannot be kept is still hers to cook, so a failure is only logged.
     *
     * @param said her last words, which are not the order's text when they answer a question
     */
    public void keep(Order order, String said, List<String> earlier, Dish dish) {
        var cooked = new Cooked(FORMAT_VERSION, said, earlier, Understood.of(order), dish);
        try {
            jdbc.sql("insert into dishes (id, title, request, cooked) values (:id, :title, :request, :cooked::jsonb)")
                    .param("id", dish.id())
                    .param("title", dish.title())
                    .param("request", order.text())
                    .param("cooked", StoredJson.MAPPER.writeValueAsString(cooked))
                    .update();
        } catch (DataAccessException e) {
            LOG.warn("A recipe was served but not kept: {}", e.getMessage());
        }
    }

    /** @param search words that must all be in the title, the requests, the ingredients or her note */
    List<Heading> newest(boolean favouritesOnly, String search, long offset, int limit) {
        return jdbc.sql("""
                select id, title, request, nullif(cooked #>> '{earlier,0}', request) as first_request, favourite, created_at
                from dishes
                where (favourite or not :favouritesOnly) and not exists (
                    select from string_to_table(lower(:search), ' ') word
                    where strpos(lower(concat_ws(' ', title, request, note, cooked ->> 'earlier',
                                                 cooked #>> '{recipe,ingredients}')), word) = 0)
                order by created_at desc limit :limit offset :offset
                """)
                .param("favouritesOnly", favouritesOnly)
                .param("search", search.replaceAll("\\p{Cntrl}", " "))
                .param("limit", limit)
                .param("offset", offset)
                .query(Heading.class)
                .list();
    }

    /** Empty once she has removed it, or if it could not be kept. */
    public Optional<Dish> find(UUID id) {
        return kept(id).map(Kept::recipe);
    }

    Kept require(UUID id) {
        return kept(id).orElseThrow(() -> Problems.notFound("That recipe is no longer kept."));
    }

    private Optional<Kept> kept(UUID id) {
        return jdbc.sql("select * from dishes where id = :id")
                .param("id", id)
                .query(Dishes::read)
                .optional();
    }

    /** Those with a thumb or a note, newest first. */
    Page<Kept> judged(Paging paging) {
        List<Kept> judged = jdbc.sql("""
                select * from dishes where liked is not null or note <> ''
                order by created_at desc limit :size offset :offset
                """)
                .param("size", paging.size())
                .param("offset", paging.offset())
                .query(Dishes::read)
                .list();
        return paging.of(
                judged,
                jdbc.sql("select count(*) from dishes where liked is not null or note <> ''")
                        .query(Long.class)
                        .single());
    }

    /** Oldest first. The corpus's own recipes are left out, since some of them are held out for evaluation. */
    List<Lesson> worthTeaching() {
        return jdbc.sql("""
                        select * from dishes
                        where cooked #>> '{recipe,origin}' = 'model'
                          and coalesce(liked, (cooked #>> '{recipe,repairs}')::int > 0)
                        order by created_at, id
                        """)
                .query((row, number) -> {
                    Kept kept = read(row, number);
                    boolean followsUp = !kept.earlier().isEmpty();
                    return new Lesson(row.getString("request"), followsUp, row.getBoolean("liked"), kept.recipe());
                })
                .list();
    }

    void setFavourite(UUID id, boolean favourite) {
        jdbc.sql("update dishes set favourite = ? where id = ?")
                .params(favourite, id)
                .update();
    }

    void setLiked(UUID id, @Nullable Boolean liked) {
        jdbc.sql("update dishes set liked = ? where id = ?")
                .param(liked)
                .param(id)
                .update();
    }

    /** False if a third note has been saved meanwhile, which is then left as it is. */
    boolean replaceNote(UUID id, String seen, String note) {
        return jdbc.sql("update dishes set note = :note where id = :id and note in (:seen, :note, '')")
                        .param("id", id)
                        .param("seen", seen)
                        .param("note", note)
                        .update()
                == 1;
    }

    Optional<String> requestOf(UUID id) {
        return jdbc.sql("select request from dishes where id = :id")
                .param("id", id)
                .query(String.class)
                .optional();
    }

    boolean anotherAnswers(String request, UUID id) {
        return jdbc.sql("select exists (select from dishes where request = :request and id <> :id)")
                .param("request", request)
                .param("id", id)
                .query(Boolean.class)
                .single();
    }

    List<Kept> following(String request) {
        return jdbc.sql("select * from dishes where cooked -> 'earlier' @> to_jsonb(:request::text)")
                .param("request", request)
                .query(Dishes::read)
                .list();
    }

    /** Rows of an earlier release also hold the whole prompt, which repeats the earlier requests. */
    void replaceEarlier(UUID id, List<String> earlier) {
        jdbc.sql("update dishes set cooked = jsonb_set(cooked - 'prompt', '{earlier}', :earlier::jsonb) where id = :id")
                .param("id", id)
                .param("earlier", StoredJson.MAPPER.writeValueAsString(earlier))
                .update();
    }

    void forget(UUID id) {
        jdbc.sql("delete from dishes where id = :id").param("id", id).update();
    }

    private static Kept read(ResultSet row, int number) throws SQLException {
        Cooked cooked = StoredJson.MAPPER.readValue(row.getString("cooked"), Cooked.class);
        return new Kept(
                Objects.requireNonNullElse(cooked.said(), row.getString("request")),
                cooked.earlier(),
                cooked.understood(),
                cooked.recipe(),
                new Marks(row.getBoolean("favourite"), row.getObject("liked", Boolean.class), row.getString("note")),
                row.getTimestamp("created_at").toInstant());
    }
}
