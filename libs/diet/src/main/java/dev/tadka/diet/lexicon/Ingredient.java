package dev.tadka.diet.lexicon;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Entry.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A food, a category or a dish, perhaps with a modifier ("vegan butter"). Immutable; equal when the names are equal.
 * Compare only ingredients of one {@link Lexicon}.
 */
public final class Ingredient {
    private final String name;
    private final Entry entry;
    private final List<Entry> removed;
    private final Makeup certain;
    private final Makeup possible;
    private final boolean hasVarieties;
    private final boolean untaught;
    /** Worked out at the first asking. Threads that race get equal lists. */
    private volatile @Nullable List<String> families;

    Ingredient(Entry entry) {
        this(entry.name, entry, List.of());
    }

    private Ingredient(String name, Entry entry, List<Entry> removed) {
        this.name = name;
        this.entry = entry;
        this.removed = removed;
        this.certain = Makeup.certain(entry, removed);
        this.possible = Makeup.possible(entry, removed);
        this.hasVarieties = entry.inherits(Flag.VARIETIES);
        this.untaught = possible.entries().stream().anyMatch(part -> part.untaught);
    }

    /** The canonical name: "cauliflower" for "gobi". */
    public String name() {
        return name;
    }

    /** Its other names, as the lexicon spells them. */
    public List<String> synonyms() {
        return removed.isEmpty() ? List.copyOf(entry.synonyms) : List.of();
    }

    public Kind kind() {
        if (entry.is(Flag.DISH)) {
            return Kind.DISH;
        }
        return entry.is(Flag.CATEGORY) ? Kind.CATEGORY : Kind.FOOD;
    }

    /** The names of all that it is a kind of, nearest first: cashew gives tree nut, nut. */
    public List<String> families() {
        List<String> known = families;
        if (known == null) {
            known = certain.entries().stream()
                    .filter(family -> !family.equals(entry) && entry.isA(family))
                    .map(family -> family.name)
                    .toList();
            families = known;
        }
        return known;
    }

    /** Whether it is the other or a kind of it: coconut oil is a coconut, cashew a nut; pesto is neither. */
    public boolean isA(Ingredient other) {
        return equals(other) || (holds(other) && entry.isA(other.entry));
    }

    /** Whether "no {@code other}" rules it out: it is the other, a kind of it, or made with either, at any depth. */
    public boolean holds(Ingredient other) {
        return equals(other) || (other.removed.isEmpty() && certain.entries().contains(other.entry));
    }

    /** Like {@link #holds}, but also true for what only some makers put in: plain stock may hold meat. */
    public boolean mayHold(Ingredient other) {
        return equals(other)
                || untaught
                || (other.removed.isEmpty()
                        && (possible.entries().contains(other.entry) || mayHoldAllergenOf(other.entry)));
    }

    /** A trace of milk is no dairy to a diet, but it is to one who is allergic to dairy. */
    private boolean mayHoldAllergenOf(Entry family) {
        return family.is(Flag.CATEGORY) && !Collections.disjoint(family.allergens, possible.allergens());
    }

    /** {@link #isA}, for the canonical name of a shipped food. */
    public boolean isANamed(String family) {
        return certain.entries().stream().anyMatch(each -> each.name.equals(family) && entry.isA(each));
    }

    /** {@link #holds}, for the canonical name of a shipped food. */
    public boolean holdsNamed(String food) {
        return certain.entries().stream().anyMatch(each -> each.name.equals(food));
    }

    /** {@link #mayHold}, for the canonical name of a shipped food. */
    public boolean mayHoldNamed(String food) {
        return possible.entries().stream().anyMatch(each -> each.name.equals(food));
    }

    /** The origins that it surely has. Empty for a plain plant or mineral. */
    public Set<FoodOrigin> origins() {
        return certain.origins();
    }

    /** {@link #origins()}, and those that it may have. */
    public Set<FoodOrigin> possibleOrigins() {
        return possible.origins();
    }

    public Set<Allergen> allergens() {
        return certain.allergens();
    }

    /** {@link #allergens()}, and those that it may have. */
    public Set<Allergen> possibleAllergens() {
        return possible.allergens();
    }

    /** Whether a faulty line of the user's was to teach it, or something in it. It may then hold anything. */
    public boolean isUntaught() {
        return untaught;
    }

    Entry entry() {
        return entry;
    }

    /** Whether a label such as "vegan" has taken something out of it. */
    public boolean isModified() {
        return !removed.isEmpty();
    }

    boolean hasVarieties() {
        return hasVarieties;
    }

    /** This ingredient under a modifier: "vegan pesto" keeps its basil and pine nuts, and loses its cheese. */
    Ingredient modifiedBy(Entry modifier) {
        if (entry.inherits(Flag.FIXED)) {
            return this;
        }
        List<Entry> all = new ArrayList<>(removed);
        all.addAll(modifier.linked(Link.REMOVES));
        String modified = modifier.is(Flag.TRAILING) ? name + " " + modifier.name : modifier.name + " " + name;
        Ingredient result = new Ingredient(modified, entry, all);
        return result.possible.entries().equals(possible.entries()) ? this : result;
    }

    /** Whether this, put before the head, says what the head is made of. */
    boolean canMake(Entry head) {
        return entry.isKindOfAny(head.linked(Link.FROM));
    }

    /** "Almond milk" is a kind of almond, and no kind of milk. "Mushroom stock" is both mushroom and stock. */
    Ingredient madeInto(Ingredient head) {
        if (entry.isA(head.entry)) {
            return this;
        }
        Entry made = new Entry(name + " " + head.name);
        made.link(Link.IS, entry);
        made.link(Link.HAS, entry);
        if (head.origins().isEmpty() || isSiblingOf(head)) {
            made.link(Link.IS, head.entry);
        }
        // Naming the material settles which animal is in it, but mushroom stock may still hold celery.
        for (Entry extra : head.entry.linked(Link.MAY)) {
            if (Makeup.possible(extra, List.of()).origins().stream().allMatch(FoodOrigin::isVegan)) {
                made.link(Link.MAY, extra);
            }
        }
        return new Ingredient(made.name, made, removed);
    }

    /** Minced pork is still mince, but turkey bacon is not pork, and crab meat is not meat. */
    private boolean isSiblingOf(Ingredient head) {
        return origins().containsAll(head.origins())
                && head.entry.linked(Link.IS).stream().allMatch(entry::isA);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ingredient ingredient && name.equals(ingredient.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
