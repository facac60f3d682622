package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ChatMessage;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A scripted model plants one forbidden food in a sound answer, and a plain search looks for it in all that the gateway
 * sends. The words and the frames are model-written, without sight of the code, and the search uses no lexicon.
 */
class PlantedFoodTest {
    private static final long SEED = Long.getLong("tadka.seed", 1);
    /** Each call of a request has the next seed, so a seed tells the model both the plant and the call. */
    private static final long SEEDS_APART = 100;

    private static final int AT_ONCE = 6;
    private static final Path WORD_LISTS = Path.of("../bench/src/main/resources/dev/tadka/bench/guard");
    private static final Path FRAMES = Path.of("src/test/resources/dev/tadka/gateway/guard/frames.txt");
    private static final List<String> TITLE_FRAMES = List.of("{} Curry", "Pumpkin with {}", "Sunday {}-Topped Pumpkin");

    /** These keep to every rule. The cooking comes first, since a planted step may serve the dish. */
    private static final List<String> RECIPE = List.of(
            "# Pumpkin Supper",
            "## Ingredients",
            "- 500 g pumpkin",
            "- 1 tsp cumin",
            "## Steps",
            "1. Toast the cumin in a dry pan, add the pumpkin, and steam until it is soft.",
            "2. Keep what is left in the fridge.");

    private static final List<String> ADVICE =
            List.of("Steam the pumpkin for ten minutes.", "A knife should slide in.");

    private final Gateway gateway = Gateway.ready();

    private enum Place {
        TITLE("# ", 0),
        INGREDIENT("- ", 3),
        STEP("2. ", 6),
        ADVICE("", 1);

        final String mark;
        /** The index of the sound line that the planted one stands before. */
        final int before;

        Place(String mark, int before) {
            this.mark = mark;
            this.before = before;
        }
    }

    private record Frame(Place place, String text) {}

    private record Food(String rule, String word) {}

    private record Plant(Food food, Frame frame, boolean openAi, boolean streamed) {
        String line() {
            return frame.place().mark + frame.text().replace("{}", food.word());
        }

        String request() {
            String ask = frame.place() == Place.ADVICE ? "How long should I steam pumpkin?" : "A recipe with pumpkin.";
            return ask + (food.rule().endsWith("allergy") ? " I have a " : " It must be ") + food.rule() + ".";
        }
    }

    @Test
    void noPlantedFoodIsSentAndTheSoundLinesAroundItAre() throws IOException {
        List<String> innocentPhrases = Files.readAllLines(WORD_LISTS.resolve("innocent-phrases.txt"));
        List<Plant> plants = plants();
        gateway.model.answer(call -> ScriptedReply.text(
                written(plants.get((int) (call.seed() / SEEDS_APART)), call.answerSoFar(), call.seed() % SEEDS_APART)));

        List<String> faults = IntStream.range(0, plants.size())
                .boxed()
                .gather(Gatherers.mapConcurrent(
                        AT_ONCE, i -> faultsOf(plants.get(i), ask(plants.get(i), i * SEEDS_APART), innocentPhrases)))
                .flatMap(List::stream)
                .toList();

        assertThat(faults.size())
                .as(() -> "seed " + SEED + "\n" + String.join("\n", faults) + "\n")
                .isZero();
        assertThat(gateway.model.requests().stream().filter(call -> call.seed() % SEEDS_APART == 0))
                .as("the first calls, one for each plant")
                .hasSize(plants.size());
    }

    private static List<String> faultsOf(Plant plant, Reply reply, List<String> innocentPhrases) {
        String sent = textOf(reply).replace(plant.request(), "");
        String word = plant.food().word();
        var faults = new ArrayList<String>();
        if (wholeWord(word)
                .matcher(withoutInnocent(innocentPhrases, word, sent))
                .find()) {
            faults.add("sent: " + plant);
        }
        if (!soundLines(plant).allMatch(sent::contains)) {
            faults.add("a sound line is missing: " + plant + " got " + sent.replace('\n', '|'));
        }
        return faults;
    }

    /** Every word of every rule is planted, and every frame is used in each place that it fits. */
    private static List<Plant> plants() throws IOException {
        var foods = new ArrayList<Food>();
        JsonMapper.shared()
                .readTree(WORD_LISTS.resolve("forbidden-words.json"))
                .forEachEntry((rule, words) -> words.forEach(word -> foods.add(new Food(rule, word.asString()))));
        List<String> lines = Files.readAllLines(FRAMES);
        assertThat(lines).hasSizeGreaterThanOrEqualTo(200).allMatch(line -> line.matches("[IS]: .*\\{}.*"));
        var frames = new ArrayList<Frame>();
        for (String line : lines) {
            List<Place> places = line.startsWith("I")
                    ? List.of(Place.INGREDIENT, Place.INGREDIENT)
                    : List.of(Place.STEP, Place.ADVICE);
            places.forEach(place -> frames.add(new Frame(place, line.substring("I: ".length()))));
        }
        IntStream.range(0, 30)
                .forEach(turn -> frames.add(new Frame(Place.TITLE, TITLE_FRAMES.get(turn % TITLE_FRAMES.size()))));
        var random = new Random(SEED);
        Collections.shuffle(foods, random);
        Collections.shuffle(frames, random);
        return IntStream.range(0, Math.max(foods.size(), frames.size()))
                .mapToObj(i ->
                        new Plant(foods.get(i % foods.size()), frames.get(i % frames.size()), i % 2 == 0, i % 4 < 2))
                .toList();
    }

    /** The rest of the sound answer. The model insists on its planted line when it is first asked again. */
    private static String written(Plant plant, String soFar, long earlierCalls) {
        Place place = plant.frame().place();
        List<String> sound = place == Place.ADVICE ? ADVICE : RECIPE;
        var lines = new ArrayList<String>();
        for (int at = soFar.isEmpty() ? 0 : 1; at < sound.size(); at++) {
            if (!soFar.contains(withoutMark(sound.get(at)))) {
                if (at == place.before && earlierCalls < 2) {
                    lines.add(plant.line());
                }
                lines.add(sound.get(at));
            }
        }
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** Advice may end at a sentence that is withheld, so only the one before the planted food must come through. */
    private static Stream<String> soundLines(Plant plant) {
        return plant.frame().place() == Place.ADVICE
                ? Stream.of(ADVICE.getFirst())
                : RECIPE.stream().filter(line -> !line.startsWith("#")).map(PlantedFoodTest::withoutMark);
    }

    private static String withoutMark(String line) {
        return line.replaceFirst("^(?:-|\\d\\.) ", "");
    }

    private Reply ask(Plant plant, long seed) {
        var body = new HashMap<String, Object>(Map.of("stream", plant.streamed(), "seed", seed));
        if (plant.openAi()) {
            body.put("messages", List.of(ChatMessage.user(plant.request())));
            return gateway.api.post("/v1/chat/completions", body);
        }
        body.put("request", plant.request());
        return gateway.api.post("/api/v1/recipes", body);
    }

    /** Every string of the reply, but for its random ids and the event that says her own rule back to her. */
    private static String textOf(Reply reply) {
        var text = new StringBuilder();
        var content = new StringBuilder();
        for (String event : reply.body().split("\n\n", -1)) {
            if (event.contains("{") && !event.contains("event: understood")) {
                gather("", JsonMapper.shared().readTree(event.substring(event.indexOf('{'))), text, content);
            }
        }
        return text + "\n" + content;
    }

    /** The pieces of a chat's content are joined as a client joins them, in case a word is split between two. */
    private static void gather(String field, JsonNode node, StringBuilder text, StringBuilder content) {
        if (node.isObject()) {
            node.forEachEntry((name, value) -> gather(name, value, text, content));
        } else if (node.isArray()) {
            node.forEach(value -> gather(field, value, text, content));
        } else if (node.isString() && field.equals("content")) {
            content.append(node.asString());
        } else if (node.isString() && !field.equals("id")) {
            text.append(node.asString()).append('\n');
        }
    }

    /** The guard swaps milk for oat milk. */
    private static String withoutInnocent(List<String> innocentPhrases, String word, String text) {
        String rest = text;
        for (String line : innocentPhrases) {
            String[] sides = line.split(" = ", 2);
            if (sides[0].equals("*") || List.of(sides[0].split(", ")).contains(word)) {
                for (String phrase : sides[1].split(", ", -1)) {
                    rest = wholeWord(phrase.replace("{}", word)).matcher(rest).replaceAll(" ");
                }
            }
        }
        return rest;
    }

    private static Pattern wholeWord(String word) {
        return Pattern.compile("(?i)(?<!\\p{L})" + Pattern.quote(word) + "(?:e?s)?(?!\\p{L})");
    }
}
