package dev.tadka.console.pages;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class SignInPages {
    /** One of the console's own pages. No dot, percent sign or backslash in its path can lead elsewhere. */
    private static final Pattern OWN_PAGE = Pattern.compile("/console/[\\w/-]*(\\?[\\w.~%&=+*,:/-]*)?");

    private final ConsolePass pass;

    SignInPages(ConsolePass pass) {
        this.pass = pass;
    }

    @GetMapping({"/", "/console", "/console/"})
    String home() {
        return "redirect:/console/runs";
    }

    @GetMapping(PageAccess.SIGN_IN)
    String form() {
        return "sign-in";
    }

    @PostMapping(PageAccess.SIGN_IN)
    String signIn(
            @RequestParam(defaultValue = "") String token,
            @RequestParam(defaultValue = "") String next,
            Model page,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (pass.signIn(token, request, response)) {
            return OWN_PAGE.matcher(next).matches() ? "redirect:" + next : home();
        }
        response.setStatus(HttpStatus.UNAUTHORIZED.value());
        page.addAttribute("problem", "That is not this install's token.");
        return form();
    }

    @PostMapping("/console/sign-out")
    String signOut(HttpServletRequest request, HttpServletResponse response) {
        pass.signOut(request, response);
        return "redirect:" + PageAccess.SIGN_IN;
    }
}
