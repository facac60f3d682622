package dev.tadka.ingestion.read.recipe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;

/** Makes drafts of records with loosely named fields: JSON objects, rows, front matter, microdata. One for a file. */
public final class NamedFieldRecords {

    private static final int MAX_REMEMBERED_KEYS = 10_000;
    /** An application's own records, which say nothing about the dish. */
    private static final Pattern BOOKKEEPING = Pattern.compile("(?i)@.*|(?:.*[_ ])?(?:u?u?id|slug|hash)|(?-i:.*Id)"
            + "|.*(?:date|created|updated|modified|image|photo|thumb).*|layout|draft|permalink|settings|tadka|");

    private static final String WIKIBOOKS_PREFIX = "Cookbook:";
    private static final Set<Field> TAGS_AND_CREDITS =
            Set.of(Field.TAGS, Field.URL, Field.LICENSE, Field.AUTHOR, Field.SOURCE);

    private final Map<String, Optional<Field.Name>> names = new HashMap<>();

    /** The credits of an object around many recipes are looked up once. */
    private JsonNode lastAround = MissingNode.getInstance();

    private List<Member> lastAroundMembers = List.of();

    private record Member(String key, Field.Name name, JsonNode value) {}

    public boolean has(JsonNode record, Field field) {
        for (String key : record.propertyNames()) {
            if (name(key).filter(name -> name.field() == field).isPresent()) {
                return true;
            }
        }
        return false;
    }

    public RecipeDraft draft(JsonNode record) {
        RecipeDraft draft = new RecipeDraft();
        List<Member> members = withAmountsInPlace(members(record), draft);
        for (Member member : members) {
            add(member, members, draft);
        }
        if (draft.ingredients().isEmpty()) {
            FieldValues.ingredientsOfSteps(record.path("steps"), draft);
        }
        addCredits(members, draft);
        nameLeftOut(record, _ -> true, draft);
        return draft;
    }

    /** A quantity beside the list of ingredients is their amounts if it lines up with them, and else the recipe's yield. */
    private static List<Member> withAmountsInPlace(List<Member> members, RecipeDraft draft) {
        Optional<Member> amounts = only(Field.AMOUNT, members);
        Optional<Member> list = amounts.flatMap(_ -> only(Field.INGREDIENTS, members));
        if (amounts.isEmpty() || list.isEmpty()) {
            return members;
        }
        List<String> numbers = ParallelLists.items(amounts.get().value());
        List<String> foods = ParallelLists.items(list.get().value());
        List<String> measured = only(Field.UNIT, members)
                .flatMap(units -> ParallelLists.joined(ParallelLists.items(units.value()), foods))
                .orElse(foods);
        Optional<List<String>> lines = ParallelLists.joined(numbers, measured);
        var changed = new ArrayList<>(members);
        if (lines.isPresent()) {
            ArrayNode joined = JsonNodeFactory.instance.arrayNode();
            lines.get().forEach(joined::add);
            changed.set(
                    members.indexOf(list.get()),
                    new Member(list.get().key(), list.get().name(), joined));
        } else if (numbers.size() == 1 && !amounts.get().key().endsWith("s")) {
            changed.add(new Member(
                    amounts.get().key(),
                    new Field.Name(Field.SERVINGS, 0, 0),
                    amounts.get().value()));
        } else {
            draft.leftOut("The field " + Source.quoted(amounts.get().key())
                    + ", where it does not line up with the ingredients,");
        }
        return changed;
    }

    private static Optional<Member> only(Field field, List<Member> members) {
        for (Member member : members) {
            if (member.name().field() == field
                    && member.name().number() == 0
                    && FieldValues.holdsAnything(member.value())) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    /** A draft of nothing but a record's tags and credits. */
    RecipeDraft tagsAndCredits(JsonNode record) {
        RecipeDraft draft = new RecipeDraft();
        List<Member> members = members(record);
        members.stream()
                .filter(member -> member.name().field() == Field.TAGS)
                .forEach(member -> add(member, members, draft));
        addCredits(members, draft);
        nameLeftOut(record, name -> TAGS_AND_CREDITS.contains(name.field()), draft);
        return draft;
    }

    private void nameLeftOut(JsonNode record, Predicate<Field.Name> kept, RecipeDraft draft) {
        record.forEachEntry((key, value) -> {
            if (name(key).filter(kept).isEmpty()
                    && FieldValues.holdsAnything(value)
                    && !BOOKKEEPING.matcher(key).matches()) {
                draft.leftOut("The field " + Source.quoted(key));
            }
        });
    }

    /** Takes the address, licence and author that the draft lacks from an object around or beside it. */
    public void addCredits(JsonNode object, RecipeDraft draft) {
        if (!isLastAround(object)) {
            lastAround = object;
            lastAroundMembers = members(object);
        }
        addCredits(lastAroundMembers, draft);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost as much as reading them.
    private boolean isLastAround(JsonNode object) {
        return object == lastAround;
    }

    /** Takes the notes that hold for every recipe of a file. */
    public void addNotes(JsonNode object, RecipeDraft draft) {
        members(object).stream()
                .filter(member ->
                        member.name().field() == Field.NOTES || member.name().field() == Field.NAMED_NOTES)
                .forEach(member -> add(member, List.of(), draft));
    }

    private void add(Member member, List<Member> members, RecipeDraft draft) {
        JsonNode value = member.value();
        boolean inSeries = member.name().number() > 0;
        switch (member.name().field()) {
            case TITLE -> {
                String title = FieldValues.text(value);
                draft.title(title.startsWith(WIKIBOOKS_PREFIX) ? title.substring(WIKIBOOKS_PREFIX.length()) : title);
            }
            case INGREDIENTS -> {
                if (inSeries && !FieldValues.text(value).isBlank()) {
                    draft.ingredient(beside(member, Field.AMOUNT, members) + " " + beside(member, Field.UNIT, members)
                            + " " + FieldValues.text(value));
                } else if (!inSeries) {
                    addList(
                            member,
                            members,
                            draft.ingredients().isEmpty(),
                            FieldValues::ingredients,
                            draft::ingredient,
                            draft);
                }
            }
            case COMPONENTS -> FieldValues.ingredients(value, draft);
            case STEPS -> {
                if (inSeries) {
                    draft.step(FieldValues.text(value));
                } else {
                    addList(member, members, draft.steps().isEmpty(), FieldValues::steps, draft::step, draft);
                }
            }
            case SERVINGS -> draft.servings(FieldValues.text(value));
            case TAGS -> FieldValues.tags(value, draft);
            case DESCRIPTION -> DetailValues.description(value, draft);
            case NOTES -> DetailValues.notes(member.key(), value, draft);
            case NAMED_NOTES -> DetailValues.namedNote(member.key(), value, draft);
            case TIME -> DetailValues.time(member.key(), value, draft);
            case DETAILS -> DetailValues.details(value, draft);
            case AMOUNT, UNIT, URL, LICENSE, AUTHOR, SOURCE -> {}
        }
    }

    /**
     * "Ingredients (dough)" and "Ingredients (filling)" are groups of one list. A list under a less telling name is the
     * same list in another form or language.
     */
    private static void addList(
            Member member,
            List<Member> members,
            boolean first,
            BiConsumer<JsonNode, RecipeDraft> reader,
            Consumer<String> line,
            RecipeDraft draft) {
        boolean group = member.key().endsWith(")")
                && members.stream()
                                .filter(other -> other.name().equals(member.name()))
                                .count()
                        > 1;
        if (!FieldValues.holdsAnything(member.value())) {
            return;
        }
        if (group) {
            line.accept(Lines.heading(member.key().replaceAll(".*\\(|\\)", "")));
        }
        if (first || group) {
            reader.accept(member.value(), draft);
        } else {
            draft.leftOut("The field " + Source.quoted(member.key()) + ", a second list of the same kind,");
        }
    }

    private void addCredits(List<Member> members, RecipeDraft draft) {
        for (Member member : members) {
            JsonNode value = member.value();
            switch (member.name().field()) {
                case URL -> draft.url(FieldValues.text(value));
                case LICENSE -> draft.license(FieldValues.text(value));
                case AUTHOR -> draft.attribution(authors(value));
                case SOURCE -> {
                    addCredits(members(value), draft);
                    draft.source(FieldValues.text(value));
                }
                case TITLE,
                        INGREDIENTS,
                        COMPONENTS,
                        AMOUNT,
                        UNIT,
                        STEPS,
                        SERVINGS,
                        TAGS,
                        DESCRIPTION,
                        NOTES,
                        NAMED_NOTES,
                        TIME,
                        DETAILS -> {}
            }
        }
    }

    private static String authors(JsonNode value) {
        Stream<JsonNode> authors = value.isArray() ? value.valueStream() : Stream.of(value);
        return authors.map(FieldValues::text).filter(name -> !name.isBlank()).collect(Collectors.joining(", "));
    }

    /** The "Quantity 3" that goes with "Ingredient 3". */
    private static String beside(Member member, Field field, List<Member> members) {
        return members.stream()
                .filter(other -> other.name().field() == field
                        && other.name().number() == member.name().number())
                .map(other -> FieldValues.text(other.value()))
                .findFirst()
                .orElse("");
    }

    /** In the order of their names' ranks, so that the order of the keys makes no difference. */
    private List<Member> members(JsonNode record) {
        List<Member> members = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : record.properties()) {
            name(entry.getKey()).ifPresent(name -> members.add(new Member(entry.getKey(), name, entry.getValue())));
        }
        members.sort(Comparator.comparingInt(
                member -> member.name().rank() * 1000 + member.name().number()));
        return members;
    }

    private Optional<Field.Name> name(String key) {
        return names.size() < MAX_REMEMBERED_KEYS || names.containsKey(key)
                ? names.computeIfAbsent(key, Field::named)
                : Field.named(key);
    }
}
