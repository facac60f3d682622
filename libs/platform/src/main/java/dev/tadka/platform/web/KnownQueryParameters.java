package dev.tadka.platform.web;

import dev.tadka.contract.http.Problem.FieldProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter that a route does not read, since a misspelt filter would otherwise list everything. */
class KnownQueryParameters implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getMethod().equals("GET") && handler instanceof HandlerMethod route) {
            SortedMap<String, Class<?>> known = parametersOf(route);
            List<FieldProblem> problems = new ArrayList<>();
            request.getParameterMap().forEach((name, values) -> {
                Class<?> type = known.get(name);
                if (type == null) {
                    problems.add(new FieldProblem(name, unknown(known.keySet())));
                } else if (values.length > 1 && !Collection.class.isAssignableFrom(type)) {
                    problems.add(new FieldProblem(name, "must be given once"));
                }
            });
            if (!problems.isEmpty()) {
                throw Problems.badFields(problems);
            }
        }
        return true;
    }

    private static SortedMap<String, Class<?>> parametersOf(HandlerMethod route) {
        SortedMap<String, Class<?>> known = new TreeMap<>();
        for (Parameter parameter : route.getMethod().getParameters()) {
            RequestParam single = AnnotatedElementUtils.findMergedAnnotation(parameter, RequestParam.class);
            if (single != null) {
                known.put(single.name().isEmpty() ? parameter.getName() : single.name(), parameter.getType());
            } else if (parameter.isAnnotationPresent(ParameterObject.class)) {
                for (RecordComponent part : parameter.getType().getRecordComponents()) {
                    known.put(part.getName(), part.getType());
                }
            }
        }
        return known;
    }

    private static String unknown(Set<String> known) {
        return "is not a known query parameter; "
                + (known.isEmpty() ? "this route takes none" : "the parameters here are " + String.join(", ", known));
    }
}
