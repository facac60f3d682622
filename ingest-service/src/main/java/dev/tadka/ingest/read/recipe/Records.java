package dev.tadka.ingest.read.recipe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Makes drafts of records with loosely named fields: JSON objects, rows, front matter, microdata. One for a file. */
public final class Records {

    private static final int MAX_REMEMBERED_KEYS = 10_000;
    private static final String WIKIBOOKS_PREFIX = "Cookbook:";

    private final Map<String, Optional<Field.Name>> names = new HashMap<>();

    private record Member(Field.Name name, JsonNode value) {}

    public boolean has(JsonNode record, Field field) {
        for (String key : record.propertyNames()) {
            if (name(key).filter(name -> name.field() == field).isPresent()) {
                return true;
            }
        }
        return false;
    }

    public Draft draft(JsonNode record) {
        Draft draft = new Draft();
        List<Member> members = members(record);
        for (Member member : members) {
            add(member, members, draft);
        }
        addCredits(members, draft);
        return draft;
    }

    /** Takes the address, licence and author that the draft lacks from an object around or beside it. */
    public void addCredits(JsonNode object, Draft draft) {
        addCredits(members(object), draft);
    }

    private void add(Member member, List<Member> members, Draft draft) {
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
                } else if (draft.ingredients().isEmpty()) {
                    FieldValues.ingredients(value, draft);
                }
            }
            case COMPONENTS -> FieldValues.ingredients(value, draft);
            case STEPS -> {
                if (inSeries) {
                    draft.step(FieldValues.text(value));
                } else if (draft.steps().isEmpty()) {
                    FieldValues.steps(value, draft);
                }
            }
            case SERVINGS -> draft.servings(FieldValues.text(value));
            case TAGS -> FieldValues.tags(value, draft);
            case AMOUNT, UNIT, URL, LICENSE, AUTHOR, SOURCE -> {}
        }
    }

    private void addCredits(List<Member> members, Draft draft) {
        for (Member member : members) {
            JsonNode value = member.value();
            switch (member.name().field()) {
                case URL -> draft.url(FieldValues.text(value));
                case LICENSE -> draft.license(FieldValues.text(value));
                case AUTHOR -> draft.attribution(authors(value));
                case SOURCE -> {
                    addCredits(value, draft);
                    draft.source(FieldValues.text(value));
                }
                case TITLE, INGREDIENTS, COMPONENTS, AMOUNT, UNIT, STEPS, SERVINGS, TAGS -> {}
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
            name(entry.getKey()).ifPresent(name -> members.add(new Member(name, entry.getValue())));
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
