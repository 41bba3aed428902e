// The base of the nodes that banrye provides. It is empty, unless a tracer is to show them.
#ifndef BANRYE_NODE_H
#define BANRYE_NODE_H

#ifndef BANRYE_TRACER_H
namespace banrye {
struct Node {};
}
#else
#include <set>
#include <string>
#include <vector>

namespace banrye {

// A pointer may be unset or dangling, so only one to a node that is alive is followed.
struct Node {
    typedef Node BanryeNode;
    static std::set<const Node *> &alive() {
        static auto *const all = new std::set<const Node *>(); // never destroyed, since a node may be a global
        return *all;
    }
    Node() { alive().insert(this); }
    Node(const Node &) : Node() {}
    ~Node() { alive().erase(this); }
};

// A pointer is shown as what it leads to, written as an argument is.
template <class N, class = typename N::BanryeNode> AsText describe_as(N *const &first, int, Rank<8>) {
    const Size most_shown = 32;
    const auto links = banrye_call::links_of(first, 0);
    std::vector<N *> queue(1, first);
    std::string text, nulls;
    for (Size i = 0; i < queue.size(); i++) {
        if (!queue[i]) {
            nulls += ",null";
            continue;
        }
        if (i >= most_shown) {
            text += ",...";
            break;
        }
        const bool is_alive = Node::alive().count(queue[i]) > 0;
        text += nulls + "," + (is_alive ? std::to_string(queue[i]->val) : "?");
        nulls.clear();
        for (const auto link : links) {
            if (is_alive) queue.push_back(queue[i]->*link);
        }
    }
    text = first ? "[" + text.substr(1) + "]" : "null";
    return put(TEXT, text.data(), text.size()), AsText();
}

template <class N, class = typename N::BanryeNode> void watch_as(N *const &pointer, Variable v, Rank<3>) {
    add(Variable{v.name, v.field, v.from, v.to, &pointer, describe_variable<N *>, false, 0, 0});
}

}  // namespace banrye
#endif
#endif
