package dev.tadka.ingestion.read.recipe;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source's words on the yield, parted from a remark that it wrote into the same place. */
record StatedYield(String amount, String remark) {
    private static final Pattern VERB = Pattern.compile("(?i)^serves:? +(?=\\S)");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<!(?i:\\b(?:approx|ca|oz|lbs?|pcs?)))[.!] +(?=\\p{L})|\\s*[;\\n]\\s*");
    private static final Pattern CLAUSE_END = Pattern.compile(", +| +[-–—] +| +\\(");

    static StatedYield of(String source) {
        String text = VERB.matcher(source.strip()).replaceFirst("");
        Matcher end = SENTENCE_END.matcher(text);
        if (end.find()) {
            return new StatedYield(text.substring(0, end.start()), text.substring(end.end()));
        }
        end = CLAUSE_END.matcher(text);
        if (end.find() && Prose.isCommand(text.substring(end.end()))) {
            String remark = text.substring(end.end());
            return new StatedYield(
                    text.substring(0, end.start()),
                    end.group().endsWith("(") ? remark.replaceFirst("\\)", "") : remark);
        }
        return new StatedYield(text, "");
    }
}
