package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishMarks;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.gateway.shelf.DishStore.Cooked;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.hibernate.annotations.ColumnTransformer;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Persistable;

/** One stored dish. It is saved once, and then changed only by the statements of {@link DishStore}. */
@Entity(name = "dishes")
@SuppressWarnings("NullAway.Init")
public final class DishRow implements Persistable<UUID> {
    @Id
    UUID id;

    String title;
    String request;
    boolean favourite;
    String note = "";

    @Nullable
    Boolean liked;

    @Column(columnDefinition = "jsonb")
    @ColumnTransformer(write = "cast(? as jsonb)")
    String cooked;

    @Column(columnDefinition = "jsonb", insertable = false)
    @Nullable
    String corrected;

    @Column(insertable = false)
    Instant createdAt;

    DishRow() {}

    DishRow(UUID id, String title, String request, Cooked cooked) {
        this.id = id;
        this.title = title;
        this.request = request;
        this.cooked = StoredJson.MAPPER.writeValueAsString(cooked);
    }

    @Override
    public UUID getId() {
        return id;
    }

    /** Saving then needs no query for an earlier row. */
    @Override
    public boolean isNew() {
        return true;
    }

    KeptDish kept() {
        Cooked read = StoredJson.MAPPER.readValue(cooked, Cooked.class);
        String said = Objects.requireNonNullElse(read.said(), request);
        var marks = new DishMarks(favourite, liked, note, corrected != null);
        Dish shown = corrected == null
                ? read.recipe()
                : read.recipe().correctedTo(StoredJson.MAPPER.readValue(corrected, Answer.class));
        return new KeptDish(said, read.earlier(), read.understood(), shown, marks, createdAt);
    }

    /** Before any correction of hers. */
    Dish served() {
        return StoredJson.MAPPER.readValue(cooked, Cooked.class).recipe();
    }
}
