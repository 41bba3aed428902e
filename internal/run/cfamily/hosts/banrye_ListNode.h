// LeetCode's node of a linked list, for a source that defines none.
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int value = 0, ListNode *following = nullptr) : val(value), next(following) {}
};
