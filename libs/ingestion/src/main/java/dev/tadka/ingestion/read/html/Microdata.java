package dev.tadka.ingestion.read.html;

import dev.tadka.ingestion.read.text.Cancellation;
import java.util.List;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads the recipes that a page marks with microdata or RDFa, as the objects that JSON-LD would give. */
final class Microdata {

    private static final String RECIPES = "[itemtype~=(?i)/Recipe/?(\\s|$)], [typeof~=(?i)(^|[:/\\s])Recipe(\\s|$)]";

    private Microdata() {}

    static List<JsonNode> recipes(Element page) {
        return page.select(RECIPES).stream().<JsonNode>map(Microdata::item).toList();
    }

    private static ObjectNode item(Element scope) {
        ObjectNode item = JsonNodeFactory.instance.objectNode();
        scope.children().forEach(child -> collect(child, item));
        return item;
    }

    private static void collect(Element element, ObjectNode item) {
        Cancellation.check();
        String names = element.hasAttr("itemprop") ? element.attr("itemprop") : element.attr("property");
        for (String name : names.strip().split("\\s+")) {
            if (!name.isEmpty() && !name.startsWith("og:")) {
                add(element, name.replaceFirst(".*[:/]", ""), item);
            }
        }
        if (!isScope(element)) {
            element.children().forEach(child -> collect(child, item));
        }
    }

    private static void add(Element element, String name, ObjectNode item) {
        ArrayNode values = item.withArrayProperty(name);
        ObjectNode inner = isScope(element) ? item(element) : item.objectNode();
        if (!inner.isEmpty()) {
            values.add(inner);
        } else if (element.hasAttr("content")) {
            values.add(element.attr("content"));
        } else if (element.hasAttr("datetime")) {
            values.add(element.attr("datetime"));
        } else if (element.hasAttr("href")
                && (element.nameIs("link") || name.equals("url") || name.equals("license"))) {
            values.add(element.attr("href"));
        } else if (element.nameIs("ol") || element.nameIs("ul")) {
            element.children().forEach(child -> values.add(child.text()));
        } else if (element.nameIs("li") || element.selectFirst("li, p, br") == null) {
            values.add(element.text());
        } else {
            HtmlBlocks.lines(element).forEach(values::add);
        }
    }

    private static boolean isScope(Element element) {
        return element.hasAttr("itemscope") || element.hasAttr("typeof");
    }
}
