package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.contract.http.Page;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.annotation.Transactional;

/** Everything that the cook has been handed, with her marks. */
public interface DishStore extends Repository<DishRow, UUID> {
    int FORMAT_VERSION = 1;

    /** @param firstRequest the request that began it, if this is a follow-up */
    record Heading(
            UUID id,
            String title,
            String request,
            @Nullable String firstRequest,
            boolean favourite,
            Instant createdAt) {}

    /** @param said her last words; where they were not stored, they are the row's request */
    record Cooked(int formatVersion, @Nullable String said, List<String> earlier, Understood understood, Dish recipe) {}

    DishRow save(DishRow row);

    Optional<DishRow> findById(UUID id);

    /**
     * A recipe that cannot be kept is still hers to cook, so a failure is only logged.
     *
     * @param said her last words, which are not the order's text when they answer a question
     */
    default void keep(Order order, String said, List<String> earlier, Dish dish) {
        var cooked = new Cooked(FORMAT_VERSION, said, earlier, order.summary(), dish);
        try {
            save(new DishRow(dish.id(), dish.title(), order.text(), cooked));
        } catch (DataAccessException | TransactionException e) {
            LoggerFactory.getLogger(DishStore.class).warn("A recipe was served but not kept: {}", e.getMessage());
        }
    }

    /** @param search words that must all be in the title, the requests, the ingredients or her note */
    default List<Heading> newest(boolean favouritesOnly, String search, long offset, int limit) {
        return headings(favouritesOnly, search.replaceAll("\\p{Cntrl}", " "), offset, limit);
    }

    @NativeQuery("""
            select id, title, request, nullif(cooked -> 'earlier' ->> 0, request) as first_request, favourite, created_at
            from dishes
            where (favourite or not :favouritesOnly) and not exists (
                select from string_to_table(lower(:search), ' ') word
                where strpos(lower(concat_ws(' ', title, request, note, cooked ->> 'earlier',
                                             cooked -> 'recipe' ->> 'ingredients')), word) = 0)
            order by created_at desc limit :limit offset :offset
            """)
    List<Heading> headings(boolean favouritesOnly, String search, long offset, int limit);

    /** Empty once she has removed it, or if it could not be kept. */
    default Optional<Dish> find(UUID id) {
        return findById(id).map(row -> row.kept().recipe());
    }

    default KeptDish require(UUID id) {
        return requireRow(id).kept();
    }

    default DishRow requireRow(UUID id) {
        return findById(id).orElseThrow(() -> Problems.notFound("That recipe is no longer kept."));
    }

    /** Those with a thumb, a correction or a note, or only those with that thumb. Newest first. */
    default Page<KeptDish> judged(@Nullable Boolean liked, Paging paging) {
        var page = PageRequest.of(paging.page(), paging.size());
        var found = liked == null
                ? findByLikedNotNullOrCorrectedNotNullOrNoteNotOrderByCreatedAtDesc("", page)
                : findByLikedOrderByCreatedAtDesc(liked, page);
        return paging.of(found.map(DishRow::kept).toList(), found.getTotalElements());
    }

    org.springframework.data.domain.Page<DishRow> findByLikedNotNullOrCorrectedNotNullOrNoteNotOrderByCreatedAtDesc(
            String note, Pageable page);

    org.springframework.data.domain.Page<DishRow> findByLikedOrderByCreatedAtDesc(Boolean liked, Pageable page);

    /** Oldest first. */
    @NativeQuery("""
select * from dishes
where liked is not null or corrected is not null or cast(cooked -> 'recipe' ->> 'repairs' as int) > 0
order by created_at, id
""")
    List<DishRow> worthLearningFrom();

    // Each change writes only its own column, so that two devices cannot undo each other's marks.
    @Transactional
    @Modifying
    @NativeQuery("update dishes set favourite = :favourite where id = :id")
    void setFavourite(UUID id, boolean favourite);

    @Transactional
    @Modifying
    @NativeQuery("update dishes set liked = :liked where id = :id")
    void setLiked(UUID id, @Nullable Boolean liked);

    /** Returns 0 if a third note has been saved meanwhile, which is then left as it is. */
    @Transactional
    @Modifying
    @NativeQuery("update dishes set note = :note where id = :id and note in (:seen, :note, '')")
    int replaceNote(UUID id, String seen, String note);

    /** @param lines null to take her correction back. Returns 0, and changes nothing, unless it is still as she saw it. */
    @Transactional
    @Modifying
    @NativeQuery("""
update dishes set title = :title, corrected = cast(:lines as jsonb)
where id = :id and corrected is not distinct from cast(:seen as jsonb)
""")
    int replaceCorrection(UUID id, String title, @Nullable String seen, @Nullable String lines);

    /** Those that she has not corrected and that rules made from a recipe of the cookbook, and any other that has its very lines, given as JSON. */
    @NativeQuery("""
            select * from dishes
            where corrected is null and ((cooked -> 'recipe' ->> 'recipeId' = :recipeId and cooked -> 'recipe' ->> 'origin' = 'corpus')
                or (cooked -> 'recipe' -> 'ingredients' = cast(:ingredients as jsonb)
                    and cooked -> 'recipe' -> 'steps' = cast(:steps as jsonb)))
            """)
    List<DishRow> madeFrom(String recipeId, String ingredients, String steps);

    @Transactional
    @Modifying
    @NativeQuery(
            "update dishes set title = :title, cooked = jsonb_set(cooked, array['recipe'], cast(:dish as jsonb)) where id = :id")
    void replaceRecipe(UUID id, String title, String dish);

    boolean existsByRequestAndIdNot(String request, UUID id);

    @NativeQuery("select * from dishes where cooked -> 'earlier' @> to_jsonb(cast(:request as text))")
    List<DishRow> following(String request);

    /** Rows of an earlier release also hold the whole prompt, which repeats the earlier requests. */
    @Transactional
    @Modifying
    @NativeQuery("""
            update dishes set cooked = jsonb_set(cooked - 'prompt', array['earlier'], to_jsonb(cast(:earlier as text[])))
            where id = :id
            """)
    void replaceEarlier(UUID id, String[] earlier);

    @Transactional
    @Modifying
    @NativeQuery("delete from dishes where id = :id")
    void forget(UUID id);
}
