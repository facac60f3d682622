package dev.tadka.console.pages;

import java.io.IOException;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves htmx from its WebJar, at an address that leaves the version to the build. */
@Configuration(proxyBeanMethods = false)
class HtmxWebJar implements WebMvcConfigurer {
    private final Resource folder;

    HtmxWebJar(ApplicationContext context) throws IOException {
        Resource[] found = context.getResources("classpath*:META-INF/resources/webjars/htmx.org/*/dist/htmx.min.js");
        if (found.length == 0) {
            throw new IllegalStateException("The WebJar of htmx is not on the class path");
        }
        this.folder = found[0].createRelative("./");
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/htmx/*").addResourceLocations(folder);
    }
}
