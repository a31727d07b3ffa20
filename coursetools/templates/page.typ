#set page(paper: "$papersize$", margin: (x: 77pt, top: 76pt, bottom: 68pt))
