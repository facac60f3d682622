package dev.tadka.cookbook.sense;

import dev.tadka.diet.reading.CueFile;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers {@link KitchenLimits} from the lines of a request, by the cues of {@code limits.txt}. */
final class LimitsReading {
    private static final CueFile CUES = CueFile.read(LimitsReading.class, "limits.txt");
    private static final Duration QUICK = Duration.ofMinutes(30);
    private static final Duration LONGEST_LIMIT = Duration.ofHours(4);
    private static final int REACH = 6;

    private final Set<Equipment> lacking = EnumSet.noneOf(Equipment.class);
    private final Set<Equipment> using = EnumSet.noneOf(Equipment.class);
    private @Nullable Duration within;
    private boolean statesATime;

    void hear(String line) {
        Wording words = Wording.plain(line);
        hearEquipment(words);
        hearTime(words);
    }

    KitchenLimits limits() {
        Set<Equipment> without = EnumSet.copyOf(lacking);
        using.forEach(each -> without.addAll(each.words().replaces()));
        without.removeAll(using);
        return new KitchenLimits(without, using, within);
    }

    boolean isOnlyInAHurry() {
        return within != null && !statesATime;
    }

    private void hearEquipment(Wording words) {
        Set<Equipment> earlier = EnumSet.copyOf(using);
        int endOfLacked = -1;
        for (int at = 0; at < words.size(); at++) {
            if (CUES.get("no-heat").startAt(words, at)
                    || (CUES.get("no-flame").startAt(words, at)
                            && !CUES.get("flameless-stove").anywhereIn(words))) {
                lackAllHeat();
            }
            for (Equipment each : Equipment.values()) {
                int named = each.words().named().lengthAt(words, at);
                int asked = each.words().asked().lengthAt(words, at);
                int end = at
                        + Math.max(
                                Math.max(named, asked), each.words().refused().lengthAt(words, at));
                if (end == at) {
                    continue;
                }
                if (isLacked(words, at, end) || continuesList(words, endOfLacked, at, end)) {
                    lacking.add(each);
                    using.remove(each);
                    endOfLacked = end;
                } else if (named > 0 || (asked > 0 && !lacking.contains(each))) {
                    has(each, words, at, end, earlier);
                }
                at = end - 1;
                break;
            }
        }
    }

    private void has(Equipment equipment, Wording words, int at, int end, Set<Equipment> earlier) {
        boolean only = CUES.get("only-before").endBefore(words, at)
                || CUES.get("only-after").startAt(words, end);
        if (only && equipment != Equipment.BLENDER) {
            lackAllHeat();
            if (equipment == Equipment.STOVE || equipment == Equipment.PRESSURE_COOKER) {
                lacking.removeAll(
                        Set.of(Equipment.STOVE, Equipment.PRESSURE_COOKER, Equipment.DEEP_FRYING, Equipment.APPE_PAN));
            }
        }
        lacking.remove(equipment);
        boolean merelyHas = CUES.get("having").endBefore(words, at)
                || CUES.get("having-after").startAt(words, end);
        // A recipe's own way in a microwave or an air fryer is followed only for her who means to use it.
        if (!merelyHas || (only && (equipment == Equipment.MICROWAVE || equipment == Equipment.AIR_FRYER))) {
            using.removeAll(earlier);
            earlier.clear();
            using.add(equipment);
        }
    }

    private void lackAllHeat() {
        lacking.addAll(EnumSet.complementOf(EnumSet.of(Equipment.BLENDER, Equipment.KETTLE)));
        using.removeAll(lacking);
    }

    private static boolean isLacked(Wording words, int at, int end) {
        for (int from = at; from >= at - REACH; from--) {
            if (CUES.get("lacking-before").endBefore(words, from)) {
                // The "bina" of "oven ke bina cooker mein" belongs to the oven.
                return !words.at(from - 2).is("ke");
            }
            if (!CUES.get("between").startAt(words, from - 1)) {
                break;
            }
        }
        return CUES.get("lacking-after").startAt(words, end);
    }

    /** "No oven or grill" lacks both, and so does "no oven, grill or hob"; "no oven, air fryer please" lacks one. */
    private static boolean continuesList(Wording words, int endOfLacked, int at, int end) {
        Cues joining = CUES.get("joining");
        if (endOfLacked < 0 || !joining.startAt(words, endOfLacked)) {
            return false;
        }
        int next = joining.skip(words, endOfLacked);
        boolean adjoins =
                next == at || (next + 1 == at && Cues.named("determiner").startAt(words, next));
        return adjoins && (!words.at(next - 1).is(",") || joining.startAt(words, end));
    }

    private void hearTime(Wording words) {
        if (CUES.get("unhurried").anywhereIn(words)) {
            within = null;
        } else if (CUES.get("quick").anywhereIn(words) && (within == null || within.compareTo(QUICK) > 0)) {
            within = QUICK;
        }
        for (StatedTime time : StatedTime.in(words.text())) {
            if (time.most().compareTo(LONGEST_LIMIT) <= 0
                    && !CUES.get("not-a-limit-before").shortlyBefore(words, words.indexFrom(time.start()), 3)
                    && !CUES.get("not-a-limit-after").startAt(words, words.indexFrom(time.end()))) {
                within = time.most();
                statesATime = true;
            }
        }
    }
}
