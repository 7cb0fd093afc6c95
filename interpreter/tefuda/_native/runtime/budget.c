// Work is counted nearly as Python counts it: within a factor of LEEWAY either way. So an effect that goes on far past
// the budget is endless in both engines, and a match with one that ends anywhere near it is left to Python.
#include "state.h"

Value doubtful_effects;

void overrun(State *S) {
    if (!S->in_doubt) {
        S->in_doubt = true;
        doubtful_effects++;
        if ((S->budget += game->budget * LEEWAY) >= 0) return;
    }
    doubtful_effects--;
    fault();
}
