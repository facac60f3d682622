package dev.tadka.console.pages;

import java.io.IOException;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves htmx and Idiomorph from their WebJars, at addresses that leave the versions to the build. */
@Configuration(proxyBeanMethods = false)
class BrowserLibraries implements WebMvcConfigurer {
    private final Resource[] folders;

    BrowserLibraries(ResourcePatternResolver classPath) throws IOException {
        this.folders = new Resource[] {
            folderOf(classPath, "htmx.org/*/dist/htmx.min.js"),
            folderOf(classPath, "idiomorph/*/dist/idiomorph-ext.min.js")
        };
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/lib/*").addResourceLocations(folders);
    }

    private static Resource folderOf(ResourcePatternResolver classPath, String script) throws IOException {
        Resource[] found = classPath.getResources("classpath*:META-INF/resources/webjars/" + script);
        if (found.length == 0) {
            throw new IllegalStateException("No WebJar on the class path holds " + script);
        }
        return found[0].createRelative("./");
    }
}
