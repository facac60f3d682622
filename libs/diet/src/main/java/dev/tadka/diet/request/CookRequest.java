package dev.tadka.diet.request;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a cook asked for. Ingredients are kept in her own words, in lower case, so that they can be shown back to her.
 *
 * @param exclusions what must not be in the dish
 * @param allergies what must not be in the dish, and makes an unknown ingredient a risk
 * @param wanted what must be in the dish; "a or b" is met by either
 * @param question what to ask her when the request contradicts itself, or names a food that cannot be placed
 * @param allowed her exceptions to her own rules: the ghee of "no dairy, but ghee is fine"
 */
public record CookRequest(
        Set<Restriction> diets,
        List<String> exclusions,
        List<String> allergies,
        List<String> wanted,
        @Nullable Integer servings,
        @Nullable String question,
        List<String> allowed) {

    /** A request that any recipe meets. */
    public static final CookRequest NONE = new CookRequest(Set.of(), List.of(), List.of(), List.of(), null, null);

    public CookRequest {
        diets = Collections.unmodifiableSet(new LinkedHashSet<>(
                Restriction.all().stream().filter(diets::contains).toList()));
        exclusions = exclusions.stream().distinct().toList();
        allergies = allergies.stream().distinct().toList();
        wanted = wanted.stream().distinct().toList();
        allowed = allowed.stream().distinct().toList();
    }

    /** A request that makes no exception to its rules. */
    public CookRequest(
            Set<Restriction> diets,
            List<String> exclusions,
            List<String> allergies,
            List<String> wanted,
            @Nullable Integer servings,
            @Nullable String question) {
        this(diets, exclusions, allergies, wanted, servings, question, List.of());
    }

    public static CookRequest keeping(Set<Restriction> diets) {
        return new CookRequest(diets, List.of(), List.of(), List.of(), null, null);
    }

    public static CookRequest excluding(List<String> foods) {
        return new CookRequest(Set.of(), foods, List.of(), List.of(), null, null);
    }

    public CookRequest withWanted(List<String> foods) {
        return new CookRequest(diets, exclusions, allergies, foods, servings, question, allowed);
    }

    public CookRequest withServings(@Nullable Integer people) {
        return new CookRequest(diets, exclusions, allergies, wanted, people, question, allowed);
    }

    /** Whether anything is ruled out. */
    public boolean isConstrained() {
        return !diets.isEmpty() || !exclusions.isEmpty() || !allergies.isEmpty();
    }

    /** Under a diet or an allergy, an ingredient that the lexicon does not know cannot be taken on trust. */
    public boolean needsKnownIngredients() {
        return !diets.isEmpty() || !allergies.isEmpty();
    }

    /** The allergies, then the other exclusions. */
    public List<String> avoided() {
        var all = new ArrayList<>(allergies);
        all.addAll(exclusions);
        return all.stream().distinct().toList();
    }

    /** What this request rules out, without what it wants: the part that a follow-up or another dish inherits. */
    public CookRequest rulesOnly() {
        return new CookRequest(diets, exclusions, allergies, List.of(), servings, null, allowed);
    }

    /** The sentence that tells a model the rules which her own words do not. */
    public String rulesForAModel() {
        return "It must be: " + describeRules() + ".";
    }

    /** The rules in a few words, such as "vegan, no coconut"; empty when there are none. */
    public String describeRules() {
        var parts = new ArrayList<String>();
        diets.forEach(diet -> parts.add(diet.label()));
        avoided().forEach(word -> parts.add("no " + word));
        return String.join(", ", parts);
    }
}
