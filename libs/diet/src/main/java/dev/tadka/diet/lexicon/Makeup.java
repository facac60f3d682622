package dev.tadka.diet.lexicon;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Entry.Link;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Everything that an entry is or holds, followed to the end, with the origins and allergens met on the way. */
record Makeup(Set<Entry> entries, Set<FoodOrigin> origins, Set<Allergen> allergens) {

    /** What the entry surely holds once the removed families are taken out. */
    static Makeup certain(Entry entry, List<Entry> removed) {
        return new Walk(removed, false).from(entry);
    }

    /** The same, with all that it may hold besides. */
    static Makeup possible(Entry entry, List<Entry> removed) {
        return new Walk(removed, true).from(entry);
    }

    private static final class Walk {
        private final List<Entry> removed;
        private final boolean doubtsToo;
        private final Set<Entry> reached = new LinkedHashSet<>();
        private final Set<Entry> opened = new HashSet<>();

        Walk(List<Entry> removed, boolean doubtsToo) {
            this.removed = removed;
            this.doubtsToo = doubtsToo;
        }

        Makeup from(Entry start) {
            visitFood(start);
            if (doubtsToo && reached.isEmpty()) {
                start.nearest(Link.IMITATED).forEach(this::visitFood);
            }
            Set<FoodOrigin> origins = EnumSet.noneOf(FoodOrigin.class);
            Set<Allergen> allergens = EnumSet.noneOf(Allergen.class);
            for (Entry entry : reached) {
                origins.addAll(entry.origins);
                allergens.addAll(entry.allergens);
                if (doubtsToo && entry.untaught) {
                    origins.addAll(EnumSet.allOf(FoodOrigin.class));
                    allergens.addAll(EnumSet.allOf(Allergen.class));
                }
            }
            return new Makeup(reached, Collections.unmodifiableSet(origins), Collections.unmodifiableSet(allergens));
        }

        private void visitFood(Entry food) {
            if ((!removed.isEmpty() && food.isKindOfAny(removed)) || !opened.add(food)) {
                return;
            }
            visitFamily(food);
            food.linked(Link.USUALLY).forEach(this::visitFood);
            if (doubtsToo) {
                food.linked(Link.MAY).forEach(this::visitFood);
            }
        }

        private void visitFamily(Entry family) {
            if (reached.add(family)) {
                family.linked(Link.IS).forEach(this::visitFamily);
                family.linked(Link.HAS).forEach(this::visitFood);
            }
        }
    }
}
