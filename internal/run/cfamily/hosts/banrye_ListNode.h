// LeetCode's node of a linked list, for a source that defines none.
#include "banrye_node.h"

struct ListNode : banrye::Node {
    int val;
    ListNode *next;
    ListNode(int value = 0, ListNode *following = nullptr) : val(value), next(following) {}
};
