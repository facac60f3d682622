package dev.tadka.cookbook.household;

import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts the lines of a message, a note or a copied page into the parts of one recipe. It guesses where ingest would
 * refuse, so the cook checks the result before it is saved.
 */
public final class PastedRecipe {
    private static final int SHORT = 8;
    private static final Pattern NUMBERED = Pattern.compile("(?i)^(?:step ?\\d{1,2}[.):]?|\\d{1,2}[.)])(?!\\d) ?");
    private static final Pattern YIELD = Pattern.compile(
            "(?i)\\(?(?:(?:serves|servings?|yields?|makes)\\b[: ]*|for (?=\\d+(?: people| persons)?\\)?$))(\\d[^)]{0,30})\\)?");
    private static final Pattern TIME =
            Pattern.compile("(?i)((?:prep|preparation|cook|cooking|total) time):? ?(\\d.{0,30})");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<=[\\p{L}\\d)][.!]|।)(?<!(?i:\\b(?:tbsp|tsp|approx|min))\\.) +");

    private static final Pattern AMOUNT =
            Pattern.compile("(?<!\\S)[\\d\\p{No}][\\d./]* ?(?!min|hour|sec|whistle|seeti|degree|[°CF]\\b)\\p{L}");
    private static final Pattern NAME_IN_PROSE =
            Pattern.compile("(?i)(?:for |to make )?(.{3,40}?)(?:[,:]| (?:is|just|you|ke liye|take|needs?) )");

    private enum Part {
        OPENING,
        INGREDIENTS,
        STEPS,
        NOTES
    }

    private final Lexicon lexicon;
    private final Map<Part, List<String>> parts = new EnumMap<>(Part.class);
    private final List<String> times = new ArrayList<>();
    private final Set<Part> headed;
    private Part part = Part.OPENING;
    private String servings = "";

    public PastedRecipe(String text, Lexicon lexicon) {
        this.lexicon = lexicon;
        List<String> lines = PastedText.lines(text);
        headed =
                lines.stream().skip(1).flatMap(line -> headingOf(line).stream()).collect(Collectors.toSet());
        for (String line : lines) {
            boolean isTalk = PastedText.beginsWithOneOf("talk", line)
                    && !(isSentence(line) && namesAFood(line))
                    && !isMeasured(line);
            if (!steps().isEmpty() && (isTalk || PastedText.beginsWithOneOf("end", line))) {
                break;
            }
            if (part == Part.OPENING
                    && headed.isEmpty()
                    && isSentence(line)
                    && AMOUNT.matcher(line).results().count() >= 2) {
                sortParagraph(line);
            } else if (!(isTalk && !namesAFood(line)) && !line.matches("\\p{Ll}+\\?")) {
                sort(line);
            }
        }
    }

    /** The likeliest of the short lines before the list; empty if there is none. */
    public String title() {
        return titleLine()
                .map(line -> line.replaceFirst("(?i)(?: recipe| for \\d+)?[ :.!-]*$", ""))
                .orElse("");
    }

    public String servings() {
        return servings;
    }

    /** A heading begins with "## ", here and among the steps. */
    public List<String> ingredients() {
        return of(Part.INGREDIENTS);
    }

    public List<String> steps() {
        return of(Part.STEPS);
    }

    public List<String> times() {
        return times;
    }

    /** With whatever before the list speaks of a food, since that may be a warning. */
    public List<String> notes() {
        Optional<String> title = titleLine();
        Stream<String> remarks = of(Part.OPENING).stream()
                .filter(line -> !title.equals(Optional.of(line)) && (isSentence(line) && namesAFood(line)));
        return Stream.concat(remarks, of(Part.NOTES).stream()).toList();
    }

    private Optional<String> titleLine() {
        List<String> opening = of(Part.OPENING);
        return opening.stream()
                .filter(line -> words(line) <= SHORT + 4)
                .max(Comparator.comparingInt(line -> (namesAFood(line) ? 2 : 0)
                        + (line.matches("\\p{Ll}.*") ? -1 : 0)
                        + (isSentence(line) ? -3 : 0)
                        + (line.matches(".*[,>»/©].*|.*\\|.*\\|.*|(?i:by) .*") ? -4 : 0)
                        + (line.matches("(?:\\p{Lu}\\S* ?){2,}") ? 1 : 0)
                        + Collections.frequency(opening, line)));
    }

    private void sort(String line) {
        Optional<Part> heading = headingOf(line);
        Matcher makes = YIELD.matcher(line);
        Matcher time = TIME.matcher(line);
        if (heading.isPresent()) {
            // "Notes" and "Recipe" above the title are the app's, and head nothing.
            if (part == Part.OPENING && heading.get() != Part.INGREDIENTS && line.matches("(?i)notes|recipe")) {
                return;
            }
            part = heading.get();
            String rest =
                    line.contains(":") ? line.substring(line.indexOf(':') + 1).replaceFirst("^[ -]+", "") : "";
            if (!rest.isEmpty()) {
                (part == Part.INGREDIENTS ? listed(rest) : Stream.of(rest)).forEach(this::add);
            }
        } else if (makes.matches()) {
            servings = makes.group(1);
        } else if (time.matches()) {
            times.add(time.group(1) + ": " + time.group(2));
        } else {
            part = partOf(line);
            (part == Part.INGREDIENTS && isList(line) ? listed(line) : Stream.of(line)).forEach(this::add);
        }
    }

    /** Its first sentence with amounts gives the list. Where that also says what to do, it is a step as well. */
    private void sortParagraph(String paragraph) {
        Matcher name = NAME_IN_PROSE.matcher(paragraph);
        if (name.lookingAt() && of(Part.OPENING).isEmpty()) {
            of(Part.OPENING).add(name.group(1));
        }
        for (String sentence : SENTENCE_END.split(paragraph, -1)) {
            Matcher amount = AMOUNT.matcher(sentence);
            if (!ingredients().isEmpty()) {
                steps().add(sentence);
            } else if (amount.find()) {
                List<String> items = List.of(sentence.substring(amount.start())
                        .replaceFirst("(?: chahiye)?\\.?$", "")
                        .split(",? (?:and|aur) |, "));
                boolean saysWhatToDo = items.stream().anyMatch(item -> isCommand(item) || isSentence(item));
                items.stream()
                        .flatMap(item -> saysWhatToDo ? fromItsAmount(item).stream() : Stream.of(item))
                        .forEach(ingredients()::add);
                steps().addAll(saysWhatToDo ? List.of(sentence) : List.of());
            }
        }
        part = Part.STEPS;
    }

    private static Optional<String> fromItsAmount(String clause) {
        return AMOUNT.matcher(clause)
                .results()
                .findFirst()
                .map(amount -> clause.substring(amount.start()).replaceFirst(" (?:in|into|to|for|till|until) .*", ""));
    }

    private static boolean isMeasured(String line) {
        return MeasuredLine.parse(line).amount().isPresent()
                && line.matches(".*[\\d\\p{No}].*")
                && !line.matches("(?i).* for \\d+|.*\\d:\\d\\d.*");
    }

    /** Where a heading is still to come, it decides. */
    private Part partOf(String line) {
        String bare = NUMBERED.matcher(line).replaceFirst("");
        if (part == Part.OPENING && !headed.contains(Part.INGREDIENTS)) {
            boolean mayBeTheTitle = of(Part.OPENING).stream()
                    .allMatch(earlier -> isSentence(earlier) || (earlier.matches("\\p{Ll}.*") && !namesAFood(earlier)));
            boolean measured = isMeasured(bare);
            if (isCommand(bare) && !(mayBeTheTitle && words(bare) <= 4)) {
                return Part.STEPS;
            }
            boolean isFood = isList(bare) || (!isSentence(bare) && (measured || (!mayBeTheTitle && namesAFood(bare))));
            return isFood ? Part.INGREDIENTS : part;
        }
        if (part == Part.INGREDIENTS && !headed.contains(Part.STEPS)) {
            boolean leadsWithAmount = MeasuredLine.parse(bare).leadLength() > 0;
            return isCommand(bare) || (isSentence(bare) && !leadsWithAmount && !isList(bare)) ? Part.STEPS : part;
        }
        return part;
    }

    private void add(String line) {
        String bare = NUMBERED.matcher(line).replaceFirst("");
        boolean isList = part == Part.INGREDIENTS || part == Part.STEPS;
        if (isList && words(bare) <= 5 && (bare.endsWith(":") || bare.matches("(?i)for (?:the )?[\\p{L} ]+"))) {
            of(part).add("## " + bare.replaceFirst(":$", ""));
        } else if (part == Part.STEPS && bare.equals(line) && words(bare) > 3 * SHORT) {
            of(part).addAll(List.of(SENTENCE_END.split(bare)));
        } else if (!bare.isEmpty()) {
            of(part).add(bare);
        }
    }

    private static Optional<Part> headingOf(String line) {
        String label = line.split(":", 2)[0];
        return Stream.of(Part.INGREDIENTS, Part.STEPS, Part.NOTES)
                .filter(each -> PastedText.isOneOf(each.name().toLowerCase(Locale.ROOT), label))
                .findFirst();
    }

    /** "2 eggs, 1 cup milk, salt, pepper", and not "1 onion, chopped". */
    private boolean isList(String line) {
        List<String> items = listed(line).toList();
        return items.size() >= 3
                && !isCommand(line)
                && items.stream().allMatch(item -> words(item) <= 5 && namesAFood(item));
    }

    private static Stream<String> listed(String line) {
        return Stream.of(line.replaceFirst("\\.$", "").split("[,;] (?![^(]*\\))"));
    }

    private boolean namesAFood(String line) {
        return !lexicon.mentions(line).isEmpty();
    }

    private static boolean isCommand(String line) {
        // In Hindi the verb comes last.
        return PastedText.beginsWithOneOf("commands", line)
                || line.matches("(?i).* (?:karo|daalo|dalo|lo|do|milao|bhuno|pakao)\\.?");
    }

    private static boolean isSentence(String line) {
        return words(line.replaceAll("\\(.*\\)", "")) > SHORT
                || (words(line) > 3 && line.matches(".*[.!?।]"))
                || line.endsWith("!");
    }

    private static int words(String line) {
        return line.split(" ", -1).length;
    }

    private List<String> of(Part which) {
        return parts.computeIfAbsent(which, _ -> new ArrayList<>());
    }
}
