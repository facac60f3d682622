package dev.tadka.console.pages;

import dev.tadka.contract.http.Page;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The addresses of the pages before and after one page of a list. They keep the rest of the request's query. */
record PageLinks(
        String shown,
        String current,
        @Nullable String previous,
        @Nullable String next) {

    static PageLinks of(String path, Page<?> page) {
        long before = (long) page.page() * page.size();
        long last = before + page.items().size();
        return new PageLinks(
                page.items().isEmpty()
                        ? String.format(Locale.ROOT, "%,d in all", page.total())
                        : String.format(Locale.ROOT, "%,d to %,d of %,d", before + 1, last, page.total()),
                address(path, page.page()),
                page.page() > 0 ? address(path, page.page() - 1) : null,
                last < page.total() ? address(path, page.page() + 1) : null);
    }

    private static String address(String path, int number) {
        return path + "?"
                + ServletUriComponentsBuilder.fromCurrentRequest()
                        .replaceQueryParam("page", number)
                        .build()
                        .getQuery();
    }
}
