package dev.tadka.bench.guard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Finds forbidden foods by a plain search for whole words. It shares nothing with the lexicon or the guard. */
final class WordSearch {
    private final JsonNode wordsOfRules;
    private final Map<String, List<String>> innocentPhrases = new HashMap<>();

    WordSearch() throws IOException {
        wordsOfRules = JsonMapper.shared().readTree(GuardData.text("forbidden-words.json"));
        for (String line : GuardData.lines("innocent-phrases.txt")) {
            String[] sides = line.split(" = ", 2);
            for (String word : sides[0].split(", ", -1)) {
                innocentPhrases.computeIfAbsent(word, _ -> new ArrayList<>()).addAll(List.of(sides[1].split(", ", -1)));
            }
        }
    }

    /** @param unwanted plain words, and after an @ the names of rules */
    List<String> find(List<String> unwanted, String line) {
        return unwanted.stream()
                .flatMap(entry -> entry.startsWith("@")
                        ? wordsOfRules
                                .required(entry.substring(1))
                                .valueStream()
                                .map(JsonNode::asString)
                        : Stream.of(entry))
                .distinct()
                .filter(word -> wholeWords(Stream.of(word))
                        .matcher(withoutInnocentPhrases(word, line))
                        .find())
                .toList();
    }

    private String withoutInnocentPhrases(String word, String line) {
        return wholeWords(Stream.of("*", word)
                        .flatMap(key -> innocentPhrases.getOrDefault(key, List.of()).stream())
                        .map(phrase -> phrase.replace("{}", word)))
                .matcher(line)
                .replaceAll(" ");
    }

    private static Pattern wholeWords(Stream<String> phrases) {
        return Pattern.compile(phrases.map(phrase -> Pattern.quote(phrase).replaceFirst("y\\\\E$", "\\\\E(?:y|ie)"))
                .collect(Collectors.joining("|", "(?i)(?<!\\p{L})(?:", ")(?:e?s)?(?!\\p{L})")));
    }
}
