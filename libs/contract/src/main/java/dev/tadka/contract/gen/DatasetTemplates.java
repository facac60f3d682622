package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All the wording that goes into a dataset. Each list or prompt that is left out is the one that ships with Tadka.
 *
 * @param requests how a cook might put each task
 * @param pairs how she might refuse a food, for the preference pairs
 * @param rules what each diet means, to be put beside the teacher's task
 */
public record DatasetTemplates(
        Map<Task, List<Template>> requests,
        List<Template> pairs,
        TeacherPrompts teacher,
        Map<String, String> rules,
        Words words) {
    private static final int LONGEST_LIST = 1000;
    private static final int LONGEST_WORD = 100;

    public DatasetTemplates(
            @Nullable Map<Task, List<Template>> requests,
            @Nullable List<Template> pairs,
            @Nullable TeacherPrompts teacher,
            @Nullable Map<String, String> rules,
            @Nullable Words words) {
        this.requests = withShippedRequests(requests == null ? Map.of() : requests);
        this.pairs = List.copyOf(requireNonNullElseGet(pairs, ShippedTemplates::pairs));
        if (this.pairs.isEmpty()
                || this.pairs.size() > LONGEST_LIST
                || !this.pairs.stream().allMatch(each -> each.blanks().contains(Blank.EXCLUDED))) {
            throw new IllegalArgumentException(
                    "pairs needs 1 to %d wordings, each with {excluded}".formatted(LONGEST_LIST));
        }
        this.teacher = requireNonNullElseGet(teacher, () -> new TeacherPrompts(null, null, null));
        this.rules = withShippedRules(rules == null ? Map.of() : rules);
        this.words = requireNonNullElseGet(words, () -> new Words(null, null, null, null, null, null, null));
    }

    private static Map<Task, List<Template>> withShippedRequests(Map<Task, List<Template>> given) {
        var all = new EnumMap<Task, List<Template>>(Task.class);
        for (Task task : Task.values()) {
            List<Template> wordings =
                    List.copyOf(requireNonNullElseGet(given.get(task), () -> ShippedTemplates.requests(task)));
            if (wordings.isEmpty() || wordings.size() > LONGEST_LIST) {
                throw new IllegalArgumentException("requests.%s needs 1 to %d wordings".formatted(task, LONGEST_LIST));
            }
            if (wordings.stream().flatMap(each -> each.blanks().stream()).anyMatch(Blank::isForTeacher)) {
                throw new IllegalArgumentException(
                        "requests.%s cannot use {request}, {rule} or {ingredients}, which are for the teacher's prompts"
                                .formatted(task));
            }
            all.put(task, wordings);
        }
        return Collections.unmodifiableMap(all);
    }

    private static Map<String, String> withShippedRules(Map<String, String> given) {
        var all = new TreeMap<>(ShippedTemplates.rules());
        if (!all.keySet().containsAll(given.keySet())) {
            throw new IllegalArgumentException("rules can be given only for " + all.keySet());
        }
        all.putAll(Map.copyOf(given));
        return Collections.unmodifiableMap(all);
    }

    /** How the teacher is asked for a request, a short answer and a whole recipe. */
    public record TeacherPrompts(TeacherPrompt request, TeacherPrompt answer, TeacherPrompt recipe) {
        public TeacherPrompts(
                @Nullable TeacherPrompt request, @Nullable TeacherPrompt answer, @Nullable TeacherPrompt recipe) {
            this.request = requireNonNullElseGet(request, () -> ShippedTemplates.teacher("request"));
            this.answer = requireNonNullElseGet(answer, () -> ShippedTemplates.teacher("answer"));
            this.recipe = requireNonNullElseGet(recipe, () -> ShippedTemplates.teacher("recipe"));
        }
    }

    /** @param system has no blanks, so that all prompts of a kind share a prefix that the server can cache */
    public record TeacherPrompt(String system, Template user) {
        public TeacherPrompt {
            requireNonNull(system, "system");
            requireNonNull(user, "user");
        }
    }

    /**
     * The words that blanks are filled from.
     *
     * @param staples ingredients that no cook would ask for by name
     * @param regions the cuisines that the regional task draws on
     */
    public record Words(
            List<String> exclusions,
            List<String> staples,
            List<String> regions,
            List<String> cuisines,
            List<String> dishes,
            List<String> nutrients,
            List<String> techniques) {
        public Words(
                @Nullable List<String> exclusions,
                @Nullable List<String> staples,
                @Nullable List<String> regions,
                @Nullable List<String> cuisines,
                @Nullable List<String> dishes,
                @Nullable List<String> nutrients,
                @Nullable List<String> techniques) {
            this.exclusions = orShipped(exclusions, "exclusions");
            this.staples = orShipped(staples, "staples");
            this.regions = orShipped(regions, "regions");
            this.cuisines = orShipped(cuisines, "cuisines");
            this.dishes = orShipped(dishes, "dishes");
            this.nutrients = orShipped(nutrients, "nutrients");
            this.techniques = orShipped(techniques, "techniques");
        }

        private static List<String> orShipped(@Nullable List<String> given, String name) {
            if (given == null) {
                return ShippedTemplates.words(name);
            }
            if (given.size() > LONGEST_LIST
                    || given.stream()
                            .anyMatch(word -> word == null || word.isBlank() || word.length() > LONGEST_WORD)) {
                throw new IllegalArgumentException(
                        "%s may hold %d entries of 1 to %d characters".formatted(name, LONGEST_LIST, LONGEST_WORD));
            }
            return List.copyOf(given);
        }
    }
}
