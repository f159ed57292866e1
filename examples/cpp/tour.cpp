// libpuzzle from C++17: handles that free themselves, errors as exceptions, and lambdas as
// callbacks. It counts one puzzle of each family and shows a solution.
#include <libpuzzle/puzzle.h>

#include <exception>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

struct Free {
    void operator()(pzl_error *error) const { pzl_error_free(error); }
    void operator()(pzl_search *search) const { pzl_search_free(search); }
    void operator()(pzl_latin *latin) const { pzl_latin_free(latin); }
    void operator()(pzl_pack *pack) const { pzl_pack_free(pack); }
    void operator()(pzl_snake *snake) const { pzl_snake_free(snake); }
    void operator()(pzl_cube_graph *graph) const { pzl_cube_graph_free(graph); }
};

template <class T> using Owned = std::unique_ptr<T, Free>;

// Calls a function whose last parameter is the error, and throws its message.
template <class Function, class... Arguments> void call(Function function, Arguments... arguments) {
    pzl_error *raw = nullptr;
    const pzl_status status = function(arguments..., &raw);
    const Owned<pzl_error> error(raw);
    if (status < 0) throw std::runtime_error(pzl_error_message(error.get()));
}

// Calls a constructor, and owns what it makes.
template <class T, class Function, class... Arguments>
Owned<T> make(Function constructor, Arguments... arguments) {
    T *raw = nullptr;
    call(constructor, arguments..., &raw);
    return Owned<T>(raw);
}

// An exception must not unwind through the library, so a callback keeps it here and stops.
template <class Body> struct Callback {
    Body body;
    std::exception_ptr thrown;

    template <class... Arguments> static int32_t invoke(void *user, Arguments... arguments) {
        auto &self = *static_cast<Callback *>(user);
        try {
            self.body(arguments...);
            return 0;
        } catch (...) {
            self.thrown = std::current_exception();
            return 1;
        }
    }
};

template <class Body> void for_each_solution(const Owned<pzl_search> &search, Body body) {
    Callback<Body> callback{body, nullptr};
    const pzl_solution_callback invoke = Callback<Body>::invoke;
    call(pzl_search_each, search.get(), invoke, &callback);
    if (callback.thrown) std::rethrow_exception(callback.thrown);
}

void print(const pzl_solution *solution) {
    const pzl_sink to_stream = [](void *stream, const char *bytes, size_t length) -> int32_t {
        return !(*static_cast<std::ostream *>(stream) << std::string_view(bytes, length));
    };
    call(pzl_solution_write, solution, PZL_FORMAT_TEXT, to_stream, &std::cout);
}

void report(std::string_view title, const Owned<pzl_search> &search, pzl_symmetry symmetry) {
    call(pzl_search_set, search.get(), PZL_OPTION_SYMMETRY, symmetry);
    int seen = 0;
    for_each_solution(search, [&seen](const pzl_solution *solution) {
        if (seen++ == 0) print(solution);
    });
    std::cout << title << ": " << seen << "\n\n";
}

void tour() {
    const auto square = make<pzl_latin>(pzl_latin_new, 4, nullptr);
    report("latin", make<pzl_search>(pzl_latin_search, square.get()), PZL_SYMMETRY_NONE);

    const auto soma = make<pzl_pack>(pzl_pack_from_catalog, "soma");
    report("pack", make<pzl_search>(pzl_pack_search, soma.get()), PZL_SYMMETRY_FULL);

    const auto snake = make<pzl_snake>(pzl_snake_from_catalog, "schlangen");
    report("snake", make<pzl_search>(pzl_snake_search, snake.get()), PZL_SYMMETRY_FULL);

    const std::string scramble = "R U F";
    pzl_cube cube = PZL_CUBE_SOLVED;
    call(pzl_cube_from_moves, scramble.data(), scramble.size(), &cube);
    const auto graph = make<pzl_cube_graph>(pzl_cube_graph_new, PZL_CUBE_METRIC_HALF, nullptr, 0,
                                            PZL_CUBE_GOAL_SOLVED);
    report("cube", make<pzl_search>(pzl_cube_graph_search, graph.get(), cube, PZL_CUBE_SOLVED),
           PZL_SYMMETRY_NONE);
}

} // namespace

int main() {
    try {
        tour();
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
