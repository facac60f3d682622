package dev.tadka.cookbook.sense;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a cook may lack, or ask to cook with. The words for each are in {@code equipment.txt}. */
public enum Equipment {
    OVEN("an oven"),
    PRESSURE_COOKER("a pressure cooker"),
    AIR_FRYER("an air fryer"),
    MICROWAVE("a microwave"),
    SLOW_COOKER("a slow cooker"),
    BLENDER("a blender"),
    STOVE("a stove"),
    DEEP_FRYING("deep frying"),
    GRILL("a grill"),
    APPE_PAN("an appe pan"),
    RICE_COOKER("a rice cooker"),
    KETTLE("a kettle");

    private static final Cues DENIAL = Cues.of(List.of("no|without|not a|an|the?; instead of a|an|the?"));
    private static final Map<Equipment, Words> WORDS = DataBlock.in(Equipment.class, "equipment.txt").stream()
            .collect(toMap(block -> valueOf(block.heading()), Words::new));

    private final String label;

    Equipment(String label) {
        this.label = label;
    }

    /** As it stands after "without": "an oven", "deep frying". */
    public String label() {
        return label;
    }

    public boolean neededBy(String step) {
        return neededBy(Wording.plain(step));
    }

    /** Whether any of these steps needs it. */
    public boolean neededBy(List<String> steps) {
        return steps.stream().anyMatch(this::neededBy);
    }

    boolean neededBy(Wording step) {
        Words words = words();
        return affirms(step, words.step()) || (affirms(step, words.hint()) && !affirms(step, words.unless()));
    }

    Words words() {
        return requireNonNull(WORDS.get(this));
    }

    private static boolean affirms(Wording step, Cues cues) {
        return IntStream.range(0, step.size()).anyMatch(at -> cues.startAt(step, at) && !DENIAL.endBefore(step, at));
    }

    record Words(Cues named, Cues refused, Cues asked, List<Equipment> replaces, Cues step, Cues hint, Cues unless) {
        Words(DataBlock block) {
            this(
                    Cues.of(block.labelled("named:")),
                    Cues.of(block.labelled("refused:")),
                    Cues.of(block.labelled("asked:")),
                    block.listed("replaces:").stream().map(Equipment::valueOf).toList(),
                    Cues.of(block.labelled("step:")),
                    Cues.of(block.labelled("hint:")),
                    Cues.of(block.labelled("unless:")));
        }
    }
}
