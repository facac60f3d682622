package dev.tadka.cookbook.sense;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time where a text states it: "8 to 10 minutes", "1 h 30 min", "half an hour", "overnight". */
public record StatedTime(Duration least, Duration most, int start, int end) {
    private static final Map<String, Double> NUMBER_WORDS = Map.ofEntries(
            Map.entry("a", 1.0),
            Map.entry("an", 1.0),
            Map.entry("one", 1.0),
            Map.entry("ek", 1.0),
            Map.entry("two", 2.0),
            Map.entry("a couple of", 2.0),
            Map.entry("three", 3.0),
            Map.entry("a few", 3.0),
            Map.entry("four", 4.0),
            Map.entry("five", 5.0),
            Map.entry("several", 5.0),
            Map.entry("six", 6.0),
            Map.entry("eight", 8.0),
            Map.entry("ten", 10.0),
            Map.entry("fifteen", 15.0),
            Map.entry("twenty", 20.0),
            Map.entry("thirty", 30.0),
            Map.entry("forty", 40.0),
            Map.entry("half", 0.5),
            Map.entry("half a", 0.5),
            Map.entry("half an", 0.5),
            Map.entry("aadha", 0.5),
            Map.entry("aadhe", 0.5),
            Map.entry("1/2", 0.5),
            Map.entry("½", 0.5));
    private static final String NUMBER =
            "(?:\\d{1,5}(?:\\.\\d{1,2})?|(?:" + String.join("|", NUMBER_WORDS.keySet()) + ")(?=[ -]))";
    private static final Pattern TIME = Pattern.compile(
            "(?<![\\p{L}\\d/.])(?:overnight|(?:(?<least>" + NUMBER + ") ?(?:-|–|to|or) ?)?(?<most>" + NUMBER
                    + ")(?<half> 1/2| ?½| and a half)?(?: more)?[ -]?"
                    + "(?<unit>sec(?:ond)?s?|min(?:ute|it|t)?s?|mnts?|h(?:ou)?rs?|h|ghant[ae]|days?)"
                    + "(?:(?<=[hr]|rs)(?: and)? ?(?<minutes>\\d{1,2}) ?min(?:ute)?s?)?)(?!\\p{L})",
            Pattern.CASE_INSENSITIVE);
    private static final Duration OVERNIGHT = Duration.ofHours(8);

    public static List<StatedTime> in(String text) {
        List<StatedTime> times = new ArrayList<>();
        Matcher time = TIME.matcher(text);
        while (time.find()) {
            if (time.group("unit") == null) {
                times.add(new StatedTime(OVERNIGHT, OVERNIGHT, time.start(), time.end()));
            } else if (!time.group().equalsIgnoreCase("a second")) {
                Duration most = length(time, "most").plus(rest(time));
                Duration least = time.group("least") == null ? most : length(time, "least");
                times.add(new StatedTime(least, most, time.start(), time.end()));
            }
        }
        return times;
    }

    private static Duration length(Matcher time, String group) {
        String number = time.group(group).toLowerCase(Locale.ROOT);
        Double named = NUMBER_WORDS.get(number);
        return Duration.ofSeconds(Math.round((named == null ? Double.parseDouble(number) : named) * unit(time)));
    }

    private static Duration rest(Matcher time) {
        return Duration.ofSeconds(time.group("half") == null ? 0 : unit(time) / 2)
                .plusMinutes(time.group("minutes") == null ? 0 : Integer.parseInt(time.group("minutes")));
    }

    private static int unit(Matcher time) {
        return switch (Character.toLowerCase(time.group("unit").charAt(0))) {
            case 's' -> 1;
            case 'm' -> 60;
            case 'd' -> 86_400;
            default -> 3_600;
        };
    }
}
