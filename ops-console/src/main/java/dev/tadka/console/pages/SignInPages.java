package dev.tadka.console.pages;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class SignInPages {
    private final ConsolePass pass;

    SignInPages(ConsolePass pass) {
        this.pass = pass;
    }

    @GetMapping("/")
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
            Model page,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (pass.signIn(token, request, response)) {
            return home();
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
